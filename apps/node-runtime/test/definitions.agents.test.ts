import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { puppetEnv, puppetPath, script, step } from "@oz0/fake-acp";
import { currentPlatform } from "@oz0/harness-installer";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { createWorld } from "./support/world.ts";

async function serveBytes(read: () => Buffer | string): Promise<number> {
  const server = createServer((_, response) => response.end(read())).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

test("a harness from an archive is installed by its first job, and runs in the sandbox", async () => {
  const { root } = await createWorld();
  mkdirSync(join(root, "bin"));
  writeFileSync(join(root, "bin/agent"), '#!/bin/sh\nexec node "$(dirname "$0")/puppet.mjs"\n', {
    mode: 0o755,
  });
  writeFileSync(join(root, "bin/puppet.mjs"), readFileSync(puppetPath));
  const archive = execFileSync("tar", ["-czf", "-", "-C", root, "bin"]);
  const url = `http://127.0.0.1:${await serveBytes(() => archive)}/agent.tar.gz`;
  const sha256 = createHash("sha256").update(archive).digest("hex");

  const world = await createWorld({
    harness: { binaries: { [currentPlatform]: { url, sha256 } }, command: ["bin/agent"] },
  });
  expect((await world.run("Hi.")).finished).toMatchObject({ status: "succeeded", output: "Hi." });
});

test("an agent's sandbox.network opens its hosts", async () => {
  const port = await serveBytes(() => "hello");
  const world = await createWorld({ agent: { sandbox: { network: [`localhost:${port}`] } } });
  const get = `require("http").get("http://127.0.0.1:${port}", (response) => response.pipe(process.stdout))`;
  await world.run(script(step.run(`node -e '${get}' > got`)));
  expect(world.read("got")).toBe("hello");
});

test("a hook's program gets the whole call, and one that outlasts its timeout denies", async () => {
  const show = `import { text } from "node:stream/consumers";
    console.log(JSON.stringify({ decision: "deny", reason: await text(process.stdin) }));`;
  const world = await createWorld({
    hooks: [
      { name: "show", tools: ["*.edit"], command: ["node", "${plugin}/show.mjs"] },
      {
        name: "slow",
        tools: ["*.execute"],
        command: ["node", "-e", "setTimeout(() => {}, 1e6)"],
        timeout: "200ms",
      },
    ],
    files: { "show.mjs": show },
  });
  const edit = {
    toolCallId: "e",
    kind: "edit",
    locations: [{ path: join(world.workdir, "a") }],
    rawInput: { text: "x" },
  };
  const run = await world.run(script(step.tool(edit), step.shell("touch made")));
  const [shown, slow] = run.all("decision");
  expect(JSON.parse(/\{.*\}/s.exec(shown!.reason)![0])).toMatchObject({
    tool: "puppet.edit",
    kind: "edit",
    input: { text: "x", title: "e" },
    paths: ["a"],
    job: run.job,
    agent: "coder",
  });
  expect([slow, world.has("made")]).toMatchObject([{ allowed: false, by: "hook" }, false]);
});

test("a routine whose agent sets harness.config fails before anything runs", async () => {
  const world = await createWorld({
    agent: { harness: { config: { effort: "high" } } },
    files: { "routines/check.yaml": stringify({ name: "check", agent: "coder", input: "Check." }) },
  });
  await world.json("plugin", "add", world.plugin);
  const run = await world.oz0("routine", "fire", "check", "--json");
  expect([run.code, run.finished.error?.code, run.text]).toEqual([1, "HarnessCannotAsk", ""]);
});

test("a job takes the first of its harness's formats that the provider speaks", async () => {
  const world = await createWorld({
    acp: { formats: ["anthropic-messages", "openai-chat"] },
    env: { FORMAT: "${format}" },
  });
  expect(JSON.parse((await world.run(script(step.echo("env")))).text).FORMAT).toBe("openai-chat");

  const mismatched = await createWorld({ acp: { formats: ["anthropic-messages"] } });
  expect(await mismatched.run("Hi.")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/(?=.*anthropic-messages)(?=.*openai-chat)/s),
  });
});

test("a quota in tokens holds for its agent, and a run at a terminal goes on once it is removed", async () => {
  const world = await createWorld({
    model: () => "Hi.",
    env: puppetEnv({ "session/prompt": [step.model()] }),
  });
  await world.json("quota", "set", "none", "--tokens", "0", "--per", "month", "--agent", "coder");
  expect(await world.json("quota", "list")).toMatchObject([{ name: "none", tokens: 0, agent: "coder" }]);
  const run = world.startRun("Go.");
  expect(await run.waitFor("job.waiting")).toMatchObject({ for: "budget" });
  await world.json("quota", "remove", "none");
  expect([(await run.finish()).finished.status, world.model.requests.length]).toEqual(["succeeded", 1]);
});

test("a policy is listed, applied and removed", async () => {
  const world = await createWorld();
  world.write({ "policy.yaml": 'deny: ["*.execute"]' });
  await world.json("policy", "set", "policy.yaml");
  expect(await world.json("policy", "list")).toMatchObject({ deny: ["*.execute"] });
  await world.run(script(step.shell("touch first")));
  await world.json("policy", "remove");
  await world.run(script(step.shell("touch second")));
  expect(["first", "second"].map(world.has)).toEqual([false, true]);
});
