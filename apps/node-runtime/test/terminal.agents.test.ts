import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { serve } from "./support/node.ts";
import { atTerminal, lacksTmux } from "./support/terminal.ts";
import { createWorld } from "./support/world.ts";

test.skipIf(lacksTmux)(
  "an answer given while the node restarts can be given again (needs tmux)",
  async () => {
    const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
    const node = await serve(world);
    const { token } = await node.holder("admin");
    const remote = { ...world, env: { ...world.env, OZ0_URL: node.url, OZ0_TOKEN: token } };
    const terminal = atTerminal(remote, "run", "coder", script(step.shell("true")), "--plugin", world.plugin);
    await terminal.shows("[y] approve");

    await node.process.kill("SIGTERM");
    terminal.press("y");
    await terminal.shows(/did not answer.*Answer again/s);
    const restarted = await serve(world, "--port", new URL(node.url).port);
    const { approvals } = await restarted.admin.ok("GET /approvals");
    terminal.press("y");
    await terminal.shows("exit 0");
    expect((await restarted.admin.ok(`GET /approvals/${approvals[0].id}`)).answer).toMatchObject({
      allowed: true,
    });
  },
);
