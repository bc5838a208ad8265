import fc from "fast-check";
import { expect, test } from "vitest";
import { type AgUiEvent, Translator } from "../src/ag-ui/index.ts";
import { Thread } from "../src/ag-ui/thread.ts";
import { checkMessage } from "../src/testing/check-message.ts";
import type { SessionUpdate } from "@agentclientprotocol/sdk";

function play(events: AgUiEvent[]) {
  const updates: SessionUpdate[] = [];
  const translator = new Translator({ send: (update) => updates.push(update) });
  const thread = new Thread();
  for (const event of events) {
    thread.record(event);
    translator.translate(event);
  }
  translator.calls.failUnfinished();
  const messages = structuredClone(thread.messages);
  thread.closeUnansweredCalls();
  return { updates, messages, state: thread.state };
}

test("chunks mean the same as the long form, whatever passes between them", () => {
  const part = fc.record({
    kind: fc.constantFrom("TEXT_MESSAGE", "REASONING_MESSAGE", "TOOL_CALL"),
    deltas: fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 4 }),
    between: fc.subarray(["RAW", "ACTIVITY_SNAPSHOT", "ACTIVITY_DELTA", "REASONING_ENCRYPTED_VALUE"]),
  });
  const property = fc.property(fc.array(part), (parts) => {
    const long: AgUiEvent[] = [];
    const short: AgUiEvent[] = [];
    for (const [index, { kind, deltas, between }] of parts.entries()) {
      const isCall = kind === "TOOL_CALL";
      const names = isCall
        ? { toolCallId: `${index}`, toolCallName: "t", parentMessageId: "p" }
        : { messageId: `${index}` };
      long.push({ type: `${kind}_START`, ...names });
      for (const [place, delta] of deltas.entries()) {
        long.push({ type: `${kind}_${isCall ? "ARGS" : "CONTENT"}`, ...names, delta });
        short.push(
          { type: `${kind}_CHUNK`, ...(place === 0 && names), delta },
          ...between.map((type) => ({ type })),
        );
      }
      long.push({ type: `${kind}_END`, ...names });
    }
    expect(play([...short, { type: "RUN_FINISHED" }])).toEqual(play(long));
  });
  fc.assert(property);
});

test("whatever a server sends, the editor gets valid updates, and each call begins once and ends once", () => {
  const steps = ["START", "ARGS", "END", "RESULT", "CHUNK"].map((step) => `TOOL_CALL_${step}`);
  const others = [
    "TEXT_MESSAGE_CHUNK",
    "REASONING_MESSAGE_CHUNK",
    "MESSAGES_SNAPSHOT",
    "STATE_SNAPSHOT",
    "STATE_DELTA",
  ];
  const key = fc.constantFrom("id", "role", "toolCalls", "function", "op", "path");
  const value = fc.anything({
    key,
    values: [fc.constantFrom("a", "b", "assistant", "remove", "/a/b", null, 1)],
    maxDepth: 4,
  });
  const list = fc.oneof(value, fc.array(value, { maxLength: 2 }));
  const id = fc.constantFrom("a", "b", undefined, 1);
  const type = fc.constantFrom(...steps, ...others);
  const event = fc.record({
    type,
    toolCallId: id,
    messageId: id,
    delta: list,
    content: value,
    messages: list,
    snapshot: value,
  });
  const property = fc.property(fc.array(event), (events) => {
    const open = new Set<string>();
    for (const update of play(events).updates) {
      const params = JSON.parse(JSON.stringify({ sessionId: "s", update }));
      expect(checkMessage({ jsonrpc: "2.0", method: "session/update", params }, undefined)).toBeUndefined();
      if (!("toolCallId" in update)) continue;
      expect(open.has(update.toolCallId)).toBe(update.sessionUpdate === "tool_call_update");
      open.add(update.toolCallId);
      if (update.status === "completed" || update.status === "failed") open.delete(update.toolCallId);
    }
    expect([...open]).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});

test("a patch that does not apply leaves the state as it was, and a snapshot that holds no messages is ignored", () => {
  const delta = [
    { op: "add", path: "/b", value: 2 },
    { op: "remove", path: "/c/d" },
  ];
  const events = [
    { type: "STATE_SNAPSHOT", snapshot: { a: 1 } },
    { type: "STATE_DELTA", delta },
    { type: "MESSAGES_SNAPSHOT", messages: [null] },
  ];
  expect(play(events)).toEqual({ updates: [], messages: [], state: { a: 1 } });
});

test("a call that a resumed run starts again is still one call", () => {
  const call = (delta: string) => [
    { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "deploy" },
    { type: "TOOL_CALL_ARGS", toolCallId: "c", delta },
    { type: "TOOL_CALL_END", toolCallId: "c" },
  ];
  const { updates, messages } = play([...call("[1]"), ...call("[2]")]);
  expect(updates.filter(({ sessionUpdate }) => sessionUpdate === "tool_call")).toHaveLength(1);
  expect(updates.at(-2)).toMatchObject({ rawInput: [2] });
  expect(messages).toMatchObject([{ toolCalls: [{ function: { arguments: "[2]" } }] }]);
});
