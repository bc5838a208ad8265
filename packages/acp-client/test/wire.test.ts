import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openSession, type SessionEvent, type SessionOptions } from "../src/index.ts";
import { allow } from "./puppet.ts";

type Message = { id?: unknown; method?: string; params?: unknown };

/** An agent in this process, which is quick enough to start for each of many runs. A turn sends `turn`. */
async function openEcho(turn: object[], options: Partial<SessionOptions> = {}) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const received: Message[] = [];
  const events: SessionEvent[] = [];
  const send = (message: object) => stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const result = { protocolVersion: 1, sessionId: "s", stopReason: "end_turn" };
  createInterface({ input: stdin }).on("line", (line) => {
    const message: Message = JSON.parse(line);
    received.push(message);
    if (message.method === "session/prompt") turn.forEach(send);
    if (message.method) send({ id: message.id, result });
  });
  const session = await openSession({
    agent: { stdin, stdout, stderr, exited: new Promise(() => {}), kill: () => stderr.end() },
    cwd: "/",
    onEvent: (event) => void events.push(event),
    onPermission: () => allow,
    readTextFile: () => ({ content: "" }),
    ...options,
  });
  return { session, received, events };
}

const toUpdate = (update: unknown) => ({ method: "session/update", params: { sessionId: "s", update } });

test("whatever an agent sends, each request gets one answer or the session fails with HarnessProtocol", async () => {
  const keys = [
    "id",
    "type",
    "text",
    "path",
    "content",
    "status",
    "optionId",
    "kind",
    "currentValue",
    "toString",
  ];
  const word = fc.constantFrom("mode", "text", "boolean", "completed", "t");
  const value = fc.anything({
    key: fc.constantFrom(...keys, "__proto__"),
    values: [word, fc.integer(), fc.constant(null)],
    maxDepth: 3,
  });
  const some = (...names: string[]) =>
    fc.dictionary(fc.constantFrom(...names), fc.oneof(value, fc.array(value, { maxLength: 2 })), {
      maxKeys: 2,
    });
  const kinds = [
    "agent_message_chunk",
    "tool_call",
    "tool_call_update",
    "plan",
    "usage_update",
    "current_mode_update",
    "config_option_update",
  ];
  const update = fc
    .tuple(
      fc.constantFrom(...kinds),
      some("content", "_meta", "entries", "cost", "currentModeId", "configOptions"),
    )
    .map(([sessionUpdate, rest]) => toUpdate({ sessionUpdate, toolCallId: "t", ...rest }));
  const request = fc.record({
    method: fc.constantFrom(
      "session/request_permission",
      "fs/read_text_file",
      "terminal/create",
      "constructor",
    ),
    params: some("toolCall", "options", "path", "line").map((rest) => ({
      sessionId: "s",
      toolCall: { toolCallId: "t" },
      options: [],
      ...rest,
    })),
  });
  const property = fc.asyncProperty(fc.array(fc.oneof(update, request), { maxLength: 6 }), async (sent) => {
    const turn = sent.map((message, index) =>
      message.method === "session/update" ? message : { ...message, id: `r${index}` },
    );
    const { session, received } = await openEcho(turn);
    const failure = await session.prompt("Go").then(
      () => undefined,
      (error: unknown) => error,
    );
    await session.kill();
    const answered = received.flatMap(({ id, method }) => (method ? [] : String(id)));
    if (failure) expect(failure).toMatchObject({ code: "HarnessProtocol" });
    else expect(answered.sort()).toEqual(turn.flatMap((message) => ("id" in message ? message.id : [])));
  });
  await fc.assert(property, { numRuns: 300 });
});

test("a call is the last value of each field that was sent, and an earlier state never changes", async () => {
  const change = fc.record(
    {
      toolCallId: fc.constantFrom("a", "b"),
      title: fc.option(fc.string()),
      status: fc.option(fc.constantFrom("pending", "in_progress", "completed", "unheard_of")),
      locations: fc.option(fc.array(fc.record({ path: fc.string() }))),
    },
    { requiredKeys: ["toolCallId"] },
  );
  const property = fc.asyncProperty(fc.array(change), async (changes) => {
    const { session, events } = await openEcho(
      changes.map((each) => toUpdate({ sessionUpdate: "tool_call_update", ...each })),
    );
    await session.prompt("Go").finally(() => session.kill());
    const states = changes.map(({ toolCallId }, index) => {
      const sent = changes.slice(0, index + 1).filter((each) => each.toolCallId === toolCallId);
      return Object.fromEntries(sent.flatMap(Object.entries).filter(([, field]) => field !== null));
    });
    expect(events.map((event) => event.type === "tool" && event.call)).toEqual(states);
  });
  await fc.assert(property);
});

test("half a character never reaches the agent", async () => {
  const { session, received } = await openEcho([]);
  await session.prompt("😀 \\ud83d \\\ud83d").finally(() => session.kill());
  expect(received.at(-1)!.params).toMatchObject({ prompt: [{ text: "😀 \\ud83d \\\ufffd" }] });
});

test("an agent that could not read a message fails the turn instead of leaving it open", async () => {
  const { session } = await openEcho([{ id: null, error: { code: -32700, message: "Parse error" } }]);
  await expect(session.prompt("Go")).rejects.toThrow('could not read a message: "Parse error"');
});

test("an agent is sent no content and no kind of MCP server that it has not offered to take", async () => {
  const { session } = await openEcho([]);
  await expect(session.prompt([{ type: "image", data: "", mimeType: "image/png" }])).rejects.toThrow(
    "takes no image",
  );
  await session
    .prompt([{ type: "resource_link", name: "a", uri: "file:///a" }])
    .finally(() => session.kill());
  const mcpServers = [{ type: "http" as const, name: "tracker", url: "http://127.0.0.1/", headers: [] }];
  await expect(openEcho([], { mcpServers })).rejects.toThrow(
    'takes no MCP server over http, such as "tracker"',
  );
});

test("a change of mode is seen even in an option whose id is no text", async () => {
  const configOptions = [{ id: { toString: 1 }, category: "mode", currentValue: "auto" }];
  const { session, events } = await openEcho([
    toUpdate({ sessionUpdate: "config_option_update", configOptions }),
  ]);
  await session.prompt("Go").finally(() => session.kill());
  expect(events).toMatchObject([{ type: "mode", mode: "auto" }]);
});
