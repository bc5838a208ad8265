import { once } from "node:events";
import { createInterface } from "node:readline";
import { join } from "node:path";
import { writeFileSync } from "node:fs";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { hasTemporal, startTemporal } from "@oz0/local-temporal";
import { expect, type TestContext } from "vitest";
import { lack, type Machine } from "./machine.ts";

type Check = (project: Machine, context: TestContext) => Promise<void>;

/** How each README's example is run, and what it must do. Code block N is compiled to out/example-N.js. */
export const examples: Record<string, Check> = {
  async "acp-agent-bridge"({ run }) {
    const agent = run({ buffer: false })`node out/example-2.js`;
    const editor = new TestClient(agent);
    await editor.initialize();
    await editor.prompt(await editor.newSession("/"), "Hello");
    expect(editor.text()).toBe("Hello");
    agent.stdin.end();
    await agent;
  },
  async "acp-client"(project) {
    await project.run`mkdir ${project.prefix}/bin`;
    writeFileSync(join(project.prefix, "bin/goose"), agentThatAsks, { mode: 0o755 });
    await prints(/Refusing rm\n.*"no"/s)(project);
  },
  async fleet(project, context) {
    if (!hasTemporal) lack(context, "temporal is not on the PATH");
    const temporal = await startTemporal();
    context.onTestFinished(() => temporal.close());
    await project.run`sed -i ${`s/127.0.0.1:7233/${temporal.address}/`} out/example-1.js`;
    await prints(/ran .*job-1/)(project);
  },
  "harness-installer": prints(/^1\.2\.4$/),
  "job-store": prints(/job\.finished/),
  "llm-proxy": ({ run }) =>
    whileServing(run({ env: { OPENAI_API_KEY: "unused" } }), "example-1", async (line) => {
      const [, url] = /^OPENAI_BASE_URL=(\S+) OPENAI_API_KEY=\S+$/.exec(line)!;
      expect((await fetch(`${url}/chat/completions`, { method: "POST", body: "{}" })).status).toBe(401);
    }),
  "mcp-oz0": ({ run }) =>
    whileServing(run, "example-2", async (line) => {
      const [, SOCKET, TOKEN] = /SOCKET=(\S+) TOKEN=(\S+)/.exec(line)!;
      const server = run({ env: { SOCKET, TOKEN } })`node out/example-1.js`;
      server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');
      expect(String(await once(createInterface(server.stdout), "line"))).toContain("Tells the time.");
      server.stdin.end();
      await server;
    }),
  "permission-engine": prints(/optionId: 'no'.*HarnessRefusedRan/s),
  "plugin-lint": prints(/^acme\/oz0-plugin.yaml:1:32: warning: .* Did you mean "\*\.execute"\?$/),
  "plugin-manifest": prints(/^5000 \[ 'review', 'j1' \]$/),
  printable: prints(/^ls\\u\{202e\}⟨200 blanks⟩; rm -r src\nfirst sec…$/),
  async sandbox(project) {
    await project.run({ input: "KEY=hidden" })`tee .env`;
    await prints(/^(?!.*hidden).*\?\? package\.json/s)(project);
  },
  "scripted-model": prints(/npm test.*true/s),
  "tool-runner": prints(/goose\.edit.*I am \[secret\]/s),
  async workdir(project) {
    await prints(/\+The agent's work\./)(project);
    expect((await project.run`ls`).stdout).not.toContain("notes.txt");
  },
};

const agentThatAsks = `#!/usr/bin/env node
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const modes = { currentModeId: "approve", availableModes: [{ id: "approve", name: "Approve" }] };
const options = [{ optionId: "no", name: "No", kind: "reject_once" }];
let turn;
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, result } = JSON.parse(line);
  if (method === "session/prompt") {
    turn = id;
    const params = { sessionId: "1", toolCall: { toolCallId: "1", title: "rm" }, options };
    send({ id: "ask", method: "session/request_permission", params });
  } else if (method) {
    send({ id, result: { protocolVersion: 1, sessionId: "1", modes } });
  } else {
    const update = { sessionUpdate: "agent_message_chunk", content: { type: "text", text: JSON.stringify(result) } };
    send({ method: "session/update", params: { sessionId: "1", update } });
    send({ id: turn, result: { stopReason: "end_turn" } });
  }
});`;

function prints(expected: RegExp) {
  return async ({ run }: Machine) => expect((await run`node out/example-1.js`).stdout).toMatch(expected);
}

async function whileServing(run: Machine["run"], example: string, use: (line: string) => Promise<void>) {
  const server = run`node out/${example}.js`;
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), server.then(() => [""])]);
  try {
    await use(line);
  } finally {
    server.kill("SIGINT");
    await server.catch(() => {});
  }
}
