import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { describe, expect, test } from "vitest";
import { atTerminal, lacksTmux } from "./support/terminal.ts";
import { createWorld, eventually, PROVIDER_KEY, type World } from "./support/world.ts";

const asksForCommands = { agent: { harness: { requires_approval: ["execute"] } } };
const run = (world: World, prompt: string) =>
  atTerminal(world, "run", "coder", prompt, "--plugin", world.plugin);

describe.skipIf(lacksTmux)("at a terminal (needs tmux)", () => {
  test("one key approves, refuses, or approves a prefix", async () => {
    const world = await createWorld(asksForCommands);
    const terminal = run(
      world,
      script(
        ...["touch yes", "touch no", "git init one", "git init two"].map((command) => step.shell(command)),
      ),
    );
    for (const [command, key] of [
      ["touch yes", "y"],
      ["touch no", "n"],
      ["git init one", "a"],
    ] as const) {
      await terminal.shows(`│ $ ${command}\n└ [y] approve`);
      terminal.press(key);
    }
    await terminal.shows("exit 0");
    expect(["yes", "no", "one", "two"].map(world.has)).toEqual([true, false, true, true]);
  });

  test("keys typed before a question do not answer it, and another terminal can", async () => {
    const world = await createWorld(asksForCommands);
    const terminal = run(
      world,
      script(step.say("Ready"), step.waitForFile(join(world.workdir, "go")), step.shell("touch made")),
    );
    await terminal.shows("\n  Ready");
    terminal.press("y");
    await terminal.shows("Readyy");
    world.write({ go: "" });
    await terminal.shows("[y] approve");
    const [{ id }] = await world.json("approvals", "list");
    await world.json("approvals", "deny", id);
    await terminal.shows(/\(answered by .*exit 0/s);
    expect(world.has("made")).toBe(false);
  });

  test("an agent can neither hide part of a command nor write over the question", async () => {
    const world = await createWorld(asksForCommands);
    const command = `rm -r src\r\x1b[2Kls\u202e${" ".repeat(500)}x${"\n".repeat(200)}ls`;
    const noise = [step.waitForFile(join(world.workdir, "go")), step.say(`\x1b[2J${"\n".repeat(99)}Noise`)];
    const terminal = run(world, script(step.parallel(step.shell(command, "c"), noise)));
    await terminal.shows("[y] approve");
    world.write({ go: "" });
    const [{ id }] = await world.json("job", "list");
    await eventually(async () =>
      expect((await world.oz0("job", "trace", id, "--json")).text).toContain("Noise"),
    );

    expect(terminal.screen().trimEnd().split("\n").slice(-4, -1)).toEqual([
      "│ $ rm -r src\\u{d}\\u{1b}[2Kls\\u{202e}⟨500 blanks⟩x",
      "│   ⟨199 empty lines⟩",
      "│   ls",
    ]);
    terminal.press("C-c");
    await terminal.shows(/\n {2}Noise.*cancelled.*exit 130/s);
  });

  test("a secret is typed unseen", async () => {
    const world = await createWorld({ model: ["Hi."] });
    delete world.env.TEST_KEY;
    const terminal = atTerminal(world, "secret", "set", "TEST_KEY");
    await terminal.shows("(not shown)");
    terminal.press(PROVIDER_KEY, "Enter");
    await terminal.shows("exit 0");
    expect(terminal.screen()).not.toContain(PROVIDER_KEY);
    expect((await world.run(script(step.model()))).finished.status).toBe("succeeded");
  });
});
