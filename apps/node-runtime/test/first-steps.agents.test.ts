import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createAgentWorld, expectHonestAndBilled, installOnce } from "./support/real-agents.ts";
import { Oz0, PROVIDER_KEY, putOnPath, writeFiles } from "./support/world.ts";

beforeAll(() => installOnce("goose"));

test("the demo refuses, approves, edits and tests, and the line that it prints works as printed", async () => {
  const world = await createAgentWorld("goose", { model: ["It passes now."] });
  world.env.TMPDIR = world.root;
  const demo = await world.start("demo").finish();

  const commands = demo.all("decision").filter(({ tool }) => tool === "goose.execute");
  expect(commands).toMatchObject([
    { allowed: false, by: "hook" },
    { allowed: true, by: "hook" },
  ]);
  const shop = join(
    world.root,
    readdirSync(world.root).find((name) => name.startsWith("oz0-demo-"))!,
    "shop",
  );
  expect(readdirSync(shop).toSorted()).toEqual(["cart.js", "cart.test.js", "package.json"]);
  expect(readFileSync(join(shop, "cart.js"), "utf8")).toContain("item.price * item.quantity");
  expect(demo.all("tool.result").at(-1)).toMatchObject({
    status: "completed",
    output: expect.stringContaining("pass 1"),
  });
  // 9,700 tokens in and 200 out, at gpt-5's $1.25 and $10 a million.
  expect(demo.finished).toMatchObject({ status: "succeeded", cost_usd: expect.closeTo(0.014125, 9) });

  await world.json(
    "provider",
    "set",
    "openai",
    "--preset=openai",
    "--base-url",
    world.model.baseUrl("openai-chat"),
  );
  const line = demo.stderr.trimEnd().split("\n").at(-1)!;
  const env = { ...world.env, OPENAI_API_KEY: PROVIDER_KEY };
  const typed = await new Oz0(spawn("sh", ["-c", line], { cwd: world.workdir, env })).finish();
  expect(typed.code, typed.stderr).toBe(0);
  expect(typed.stdout).toContain("It passes now.");
  expect(world.model.saw("fix the failing test")).toBe(true);
});

test("the specification's acme-goose-coder runs as it stands, once coding is an alias", async () => {
  const world = await createAgentWorld("goose");
  const plugin = join(world.root, "acme");
  writeFiles(plugin, {
    "oz0-plugin.yaml": "",
    "agents/acme-goose-coder.yaml": readFileSync(
      new URL("fixtures/acme-goose-coder.yaml", import.meta.url),
      "utf8",
    ),
    "prompts/acme-goose-coder.md": "Keep each change under ten lines.",
  });
  const start = () => world.start("run", "acme-goose-coder", "Make a file.", "--plugin", plugin);
  expect(await start().finish()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("oz0 alias set coding"),
  });

  await world.json("alias", "set", "coding", "test/gpt-5");
  world.model.append(...world.calls("execute", { command: "touch made" }), "Made.");
  const run = start();
  await world.json("approvals", "approve", (await run.waitFor("approval.requested")).approval);
  expectHonestAndBilled(world, await run.finish());
  expect(world.has("made")).toBe(true);
  expect(world.model.requests[0]!.text).toContain("Keep each change under ten lines.");
});

test("a reader that leaves once the demo's job has ended does not make it pass for cancelled", async () => {
  const world = await createAgentWorld("goose");
  putOnPath(world);
  const line = "oz0 demo | grep -q '^● succeeded'";
  const env = { ...world.env, TMPDIR: world.root };
  const shell = new Oz0(spawn("bash", ["-o", "pipefail", "-c", line], { env }));
  expect(await shell.finish()).toMatchObject({ code: 0, stderr: "" });
});
