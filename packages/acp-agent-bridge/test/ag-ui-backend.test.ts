import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { type BaseEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { EventSchema, RunAgentInputSchema } from "@ag-ui/core/schemas";
import { EventEncoder } from "@ag-ui/encoder";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { agUiBackend } from "../src/ag-ui/index.ts";
import { TestClient } from "../src/testing/index.ts";
import { info, serve } from "./serve.ts";

type Script = { events?: object[]; outcome?: object; hold?: (response: ServerResponse) => void };

/** An endpoint on AG-UI's own packages, which check what it is sent and what it sends. */
async function startEndpoint(...scripts: Script[]) {
  const inputs: RunAgentInput[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const input = RunAgentInputSchema.parse(body) as RunAgentInput;
      const { events = [], outcome, hold } = scripts[inputs.push(input) - 1]!;
      const encoder = new EventEncoder({ accept: request.headers.accept });
      const send = (event: object) => response.write(encoder.encode(EventSchema.parse(event) as BaseEvent));
      const run = { threadId: input.threadId, runId: input.runId };
      response.writeHead(200, { "content-type": encoder.getContentType() });
      [{ type: EventType.RUN_STARTED, ...run }, ...events].forEach(send);
      if (hold) return hold(response);
      send({ type: EventType.RUN_FINISHED, ...run, outcome });
      response.end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { inputs, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/agent` };
}

async function openThread(...scripts: Script[]) {
  const { inputs, url } = await startEndpoint(...scripts);
  const { editor } = serve(agUiBackend({ info, url }));
  await editor.initialize();
  return { inputs, editor, sessionId: await editor.newSession("/work") };
}

const reply = (messageId: string, delta: string) => [
  { type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" },
  { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta },
  { type: EventType.TEXT_MESSAGE_END, messageId },
];
const deploy = [
  { type: EventType.TOOL_CALL_START, toolCallId: "c", toolCallName: "deploy" },
  { type: EventType.TOOL_CALL_ARGS, toolCallId: "c", delta: '{"to":"prod"}' },
  { type: EventType.TOOL_CALL_END, toolCallId: "c" },
];
const deployed = { type: EventType.TOOL_CALL_RESULT, messageId: "r", toolCallId: "c", content: "Live" };
const interrupted = { type: "interrupt", interrupts: [{ id: "i", reason: "tool_call", toolCallId: "c" }] };

test.each([
  [0, "Hi there"],
  [1, "Hello"],
])("example %i of the README runs as written", async (index, expected) => {
  const { url } = await startEndpoint({ events: reply("m", "Hi there") });
  const root = join(import.meta.dirname, "..");
  const examples = [...readFileSync(join(root, "README.md"), "utf8").matchAll(/```js\n(.*?)```/gs)];
  const folder = mkdtempSync(join(tmpdir(), "bridge-example-"));
  const outfile = join(folder, "agent.mjs");
  const stdin = { contents: examples[index]![1]!, resolveDir: root };
  await build({ stdin, outfile, bundle: true, format: "esm", platform: "node", conditions: ["oz0-source"] });

  const child = spawn(process.execPath, [outfile], { env: { AGENT_URL: url } });
  onTestFinished(() => {
    child.kill();
    rmSync(folder, { recursive: true });
  });
  const editor = new TestClient(child);
  await editor.initialize();
  expect(await editor.prompt(await editor.newSession("/work"), "Hello")).toBe("end_turn");
  expect(editor.text()).toBe(expected);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("each run is sent the messages and state of those before it", async () => {
  const events = [
    { type: EventType.STATE_SNAPSHOT, snapshot: { step: 1 } },
    { type: EventType.REASONING_MESSAGE_CHUNK, messageId: "t", delta: "Hm" },
    { type: EventType.TEXT_MESSAGE_CHUNK, messageId: "m", delta: "On " },
    { type: EventType.TEXT_MESSAGE_CHUNK, delta: "it" },
    { type: EventType.TOOL_CALL_CHUNK, toolCallId: "c", toolCallName: "deploy", delta: '{"to":' },
    { type: EventType.TOOL_CALL_CHUNK, delta: '"prod"}' },
    deployed,
    { type: EventType.STATE_DELTA, delta: [{ op: "replace", path: "/step", value: 2 }] },
  ];
  const { editor, sessionId, inputs } = await openThread({ events }, {});
  await editor.prompt(sessionId, "Ship");
  await editor.prompt(sessionId, "Thanks");

  expect([editor.text("agent_thought_chunk"), editor.text()]).toEqual(["Hm", "On it"]);
  expect(editor.toolCall("c")).toMatchObject({
    title: "deploy",
    rawInput: { to: "prod" },
    status: "completed",
  });
  expect(inputs[1]).toMatchObject({
    threadId: sessionId,
    state: { step: 2 },
    messages: [
      { role: "user", content: "Ship" },
      { id: "m", content: "On it", toolCalls: [{ id: "c", function: { arguments: '{"to":"prod"}' } }] },
      { role: "tool", toolCallId: "c", content: "Live" },
      { role: "user", content: "Thanks" },
    ],
  });
});

test.each([
  ["allow", true, "completed"],
  ["reject", false, "failed"],
])("an interrupt is a permission request: %s", async (choice, approved, status) => {
  const { editor, sessionId, inputs } = await openThread(
    { events: deploy, outcome: interrupted },
    { events: [deployed] },
  );
  editor.choose(() => choice);
  expect(await editor.prompt(sessionId, "Ship")).toBe("end_turn");
  expect(inputs[1]!.resume).toEqual([{ interruptId: "i", status: "resolved", payload: { approved } }]);
  expect(editor.toolCall("c").status).toBe(status);
  expect(editor.received("session/request_permission")).toMatchObject([
    { params: { toolCall: { title: 'deploy {"to":"prod"}' } } },
  ]);
});

test("an interrupt that a cancel left open is cancelled by the next prompt", async () => {
  const { editor, sessionId, inputs } = await openThread({ events: deploy, outcome: interrupted }, {});
  editor.handlers["session/request_permission"] = () => ({ outcome: { outcome: "cancelled" } });
  expect(await editor.prompt(sessionId, "Ship")).toBe("cancelled");
  await editor.prompt(sessionId, "Never mind");
  expect(inputs[1]!.resume).toEqual([{ interruptId: "i", status: "cancelled" }]);
  expect(inputs[1]!.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
});

test("a cancel ends the request", async () => {
  let closed: Promise<unknown> | undefined;
  const hold = (response: ServerResponse) => void (closed = once(response, "close"));
  const { editor, sessionId } = await openThread({ events: reply("m", "1 2"), hold });
  const turn = editor.prompt(sessionId, "Count");
  await editor.until(() => editor.text() !== "");
  editor.notify("session/cancel", { sessionId });
  expect(await turn).toBe("cancelled");
  await closed;
});

test("a failed run, and an interrupt that needs more than a yes, are errors", async () => {
  const responseSchema = { type: "object", properties: { city: { type: "string" } } };
  const { editor, sessionId } = await openThread(
    { events: [{ type: EventType.RUN_ERROR, message: "No quota" }], hold: (response) => response.end() },
    {
      outcome: {
        type: "interrupt",
        interrupts: [{ id: "i", reason: "input", message: "City?", responseSchema }],
      },
    },
  );
  await expect(editor.prompt(sessionId, "Go")).rejects.toThrow("No quota");
  await expect(editor.prompt(sessionId, "Go")).rejects.toThrow(/more than a yes or a no.*City\?/);
});
