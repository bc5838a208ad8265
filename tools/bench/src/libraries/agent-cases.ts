import assert from "node:assert/strict";
import { PassThrough, Readable } from "node:stream";
import * as bridge from "@oz0/acp-agent-bridge";
import * as agUi from "@oz0/acp-agent-bridge/ag-ui";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { createMemoryLedger, createProxy, listen } from "@oz0/llm-proxy";
import { llmProxyPlugin } from "@oz0/llm-proxy/fastify";
import { offerNames, serve } from "@oz0/mcp-oz0";
import { type Call, createGate, decisionKey } from "@oz0/permission-engine";
import { startScriptedModel } from "@oz0/scripted-model";
import { createScrubber, createToolRunner, runProgram } from "@oz0/tool-runner";
import fastify from "fastify";
import { answerWith, type Case, type Cases, list, on, onList, onText, repeatedly } from "./case.ts";

const editor = { send() {}, ready: async () => {} };
const delta = { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "word " };
const toStream = (events: object[]) =>
  [...events, { type: "RUN_FINISHED" }].map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const tool = (index: number) => ({ name: `acme.tool-${index}`, inputSchema: { type: "object" } });
const secret = (index: number) => `secret-value-${index}`;

export const agentCases: Cases = {
  "acp-agent-bridge": {
    "codeBlock, textChunk, textContent": onText("code ```` ", 1000, (text) => [
      bridge.textContent(bridge.codeBlock(text)),
      bridge.textChunk("agent_message_chunk", text),
    ]),
    messageOf: repeatedly(() => bridge.messageOf("failed")),
    promptText: onList(100, () => ({ type: "text" as const, text: "A paragraph." }), bridge.promptText),
    "readRun: one long event": on(
      (scale) => Buffer.from(toStream([{ ...delta, delta: "x".repeat(scale << 20) }])),
      (bytes) => {
        const chunks = list(Math.ceil(bytes.length / 4096), (at) =>
          bytes.subarray(at * 4096, (at + 1) * 4096),
        );
        return agUi.readRun(Readable.from(chunks), editor, () => {});
      },
    ),
    "ToolCalls, Translator: calls open at once": onList(500, String, (ids) => {
      const { translate } = new agUi.Translator(editor);
      for (const type of ["START", "ARGS", "END", "RESULT"])
        for (const toolCallId of ids)
          translate({ type: `TOOL_CALL_${type}`, toolCallId, delta: "{}", content: "" });
    }),
    "readFailure, sendRequest": async (scale) => {
      const url = new URL(await answerWith(() => "x".repeat(100_000 * scale)));
      return async () =>
        agUi.readFailure(await agUi.sendRequest(url, { signal: new AbortController().signal }));
    },
    "agUiBackend, serveAgent, TestClient: turns": async (scale) => {
      const url = await answerWith(() => toStream(list(100, () => delta)));
      return async () => {
        const [input, output] = [new PassThrough(), new PassThrough()];
        const served = bridge.serveAgent(agUi.agUiBackend({ info: { name: "a", version: "1" }, url }), {
          input,
          output,
        });
        const client = new TestClient({ stdin: input, stdout: output });
        await client.initialize();
        const session = await client.newSession("/");
        for (let turn = 0; turn < 3 * scale; turn++)
          assert.equal(await client.prompt(session, "Go"), "end_turn");
        input.end();
        await served;
      };
    },
  },
  "permission-engine": {
    "createGate: calls in a turn": decide((scale) => list(200 * scale, (index) => `ls ${index}`)),
    "createGate: parts of a command": decide((scale) => [
      list(80 * scale, (index) => `ls ${index}`).join(" && "),
    ]),
    "createGate: words of a command": decide((scale) => [`ls ${"src/a.ts ".repeat(150 * scale)}`]),
    decisionKey: onList(
      200,
      (index) => [`key${index}`, index],
      (fields) =>
        decisionKey({ tool: "a.b", paths: [] as string[], input: Object.fromEntries(fields) } as Call),
    ),
  },
  "llm-proxy": {
    "llmProxyPlugin: requests without a key": onList(
      20,
      () => ({ method: "POST" as const, url: "/v1/responses" }),
      async (requests) => {
        const server = fastify().register(llmProxyPlugin, { proxy: createProxy() });
        for (const request of requests) assert.equal((await server.inject(request)).statusCode, 401);
        await server.close();
      },
    ),
    listen: repeatedly(async () => (await listen(createProxy())).close(), 5),
    "createMemoryLedger: calls at once": onList(200, String, async (calls) => {
      const ledger = createMemoryLedger();
      ledger.setBudget("job", { nanoUsd: 1e9 });
      const account = { tenant: "t", job: "job", agent: "a", provider: "p" };
      const ifLost = { model: "m", inputTokens: 1, outputTokens: 1, nanoUsd: 1, estimated: false };
      const claim = { most: { nanoUsd: 1, tokens: 2 }, least: { nanoUsd: 1, tokens: 2 }, ifLost };
      const { signal } = new AbortController();
      for (const held of await Promise.all(calls.map(() => ledger.reserve(account, claim, signal)))) {
        assert(!("refused" in held));
        await ledger.settle(held, [ifLost]);
      }
    }),
  },
  "mcp-oz0": {
    "offerNames: that collide": onList(
      200,
      (index) => `acme${index % 2 ? "." : "-"}${index >> 1}`,
      offerNames,
    ),
    serve: onList(200, tool, async (tools) =>
      (await serve({ tools, call: async () => ({ content: [] }) })).close(),
    ),
  },
  "tool-runner": {
    "createScrubber: text": onText(`Some output, and ${secret(1)}. `, 2000, createScrubber(list(5, secret))),
    "createScrubber: secrets": onList(20, secret, (secrets) =>
      createScrubber(secrets)("Some output. ".repeat(500)),
    ),
    runProgram: onText("x", 500_000, (input) => runProgram({ command: ["/bin/cat"], input, env: {} })),
    createToolRunner: onList(
      20,
      (index) => ({ ...tool(index), run: async () => "Done." }),
      async (functions) => {
        const runner = createToolRunner({ functions });
        for (const { name } of await runner.list()) assert(!(await runner.call(name, {})).isError);
        await runner.close();
      },
    ),
  },
  "scripted-model": {
    startScriptedModel: onText("word ", 2000, async (text) => {
      const model = await startScriptedModel({ script: [text] });
      const body = JSON.stringify({
        model: "gpt-5",
        stream: true,
        messages: [{ role: "user", content: text }],
      });
      const response = await fetch(`${model.baseUrl("openai-chat")}/chat/completions`, {
        method: "POST",
        body,
      });
      assert.match(await response.text(), /\[DONE\]/);
      await model.close();
    }),
  },
};

function decide(makeCommands: (scale: number) => string[]): Case {
  return on(makeCommands, async (commands) => {
    const gate = createGate({
      job: "job",
      workdir: process.cwd(),
      agent: { name: "coder", harness: "acme", requiresApproval: ["execute"] },
      hooks: [
        { name: "no-rm", tools: ["*.execute"], match: { command: ["rm"] }, decision: "deny" },
        { name: "no-keys", tools: ["*"], match: { paths: ["**/*.key"] }, decision: "ask" },
        { name: "ls", tools: ["*.execute"], match: { command: ["ls *"] }, decision: "approve" },
      ],
      askPerson: async () => ({ allowed: true }),
      onDecision: (_, { allowed }) => assert(allowed),
      onBreach: ({ code }) => assert.fail(code),
    });
    gate.beginTurn();
    for (const [index, command] of commands.entries()) {
      const toolCall = { toolCallId: String(index), kind: "execute", rawInput: { command } };
      await gate.permission(toolCall, { toolCall, options: [{ optionId: "yes", kind: "allow_once" }] });
      const update = { toolCallId: toolCall.toolCallId, status: "completed" };
      gate.toolCall({ ...toolCall, ...update }, update);
    }
    gate.endTurn();
  });
}
