import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import type { Report } from "../src/verify/verify-harness.ts";
import { nodeOfAtLeast, shareInstalls } from "./support/real-agents.ts";
import { createWorld, program, writeFiles } from "./support/world.ts";

const example = fileURLToPath(new URL("../../../examples/qwen-code", import.meta.url));
const lacksUv = spawnSync("uv", ["--version"]).error !== undefined && !process.env.CI;

test("the manual's example, Qwen Code, passes harness verify", async ({ skip }) => {
  const page = readFileSync(join(example, "../../docs/agents.md"), "utf8");
  expect(page).toContain(readFileSync(join(example, "oz0-plugin.yaml"), "utf8"));
  const node = nodeOfAtLeast(22);
  skip(!node, "set OZ0_TEST_NODE24 to a Node 24");
  const { state } = await createWorld();
  shareInstalls(state);
  // The developer's own environment holds their registry settings.
  const { stdout, stderr } = await promisify(execFile)(
    node!,
    [program, "harness", "verify", "qwen", "--plugin", example, "--json"],
    { env: { ...process.env, OZ0_HOME: state } },
  ).catch((error: { stdout: string; stderr: string }) => error);
  expect(stdout, stderr).not.toBe("");
  const { checks, unprobed_tools }: Report = JSON.parse(stdout);
  expect(checks.filter(({ result }) => result !== "yes")).toMatchObject([{ detail: "No probe." }]);
  expect(unprobed_tools).toEqual([{ name: "glob", input: ["pattern", "path"] }]);
});

const pythonAgent = `
import json, sys

def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)

def main():
    results = {"initialize": {"protocolVersion": 1}, "session/new": {"sessionId": "s"}}
    for request in map(json.loads, sys.stdin):
        if request["method"] == "session/prompt":
            update = {"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": "Hiss."}}
            send(method="session/update", params={"sessionId": "s", "update": update})
        send(id=request["id"], result=results.get(request["method"], {"stopReason": "end_turn"}))
`;

test("a harness from PyPI is installed by its first job, and runs in the sandbox", async ({ skip }) => {
  skip(lacksUv, "uv is not on the PATH");
  const world = await createWorld({ harness: { package: "pypi:snake[acp]==1.0", command: ["snake"] } });
  const [info, wheel] = ["snake-1.0.dist-info", "snake-1.0-py3-none-any.whl"];
  writeFiles(world.root, {
    "snake.py": pythonAgent,
    [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: snake\nVersion: 1.0\nProvides-Extra: acp\n",
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${info}/entry_points.txt`]: "[console_scripts]\nsnake = snake:main\n",
    [`${info}/RECORD`]: "",
  });
  await promisify(execFile)("zip", ["-qr", wheel, "snake.py", info], { cwd: world.root });
  const index = createServer(({ url }, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(url === `/${wheel}` ? readFileSync(join(world.root, wheel)) : `<a href="/${wheel}">${wheel}</a>`),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void index.close());
  await once(index, "listening");
  world.env.UV_DEFAULT_INDEX = `http://127.0.0.1:${(index.address() as AddressInfo).port}`;
  world.env.UV_PYTHON_DOWNLOADS = "never";

  expect((await world.run("Hi.")).finished).toMatchObject({ status: "succeeded", output: "Hiss." });
});
