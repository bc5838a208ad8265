import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { step, type Step } from "@oz0/fake-acp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PromptError } from "../src/index.ts";
import { ToolCalls } from "../src/session/tool-calls.ts";
import { defer } from "../src/wait.ts";
import { readLines } from "../src/wire/read-lines.ts";
import { allow, open, scratchFile } from "./puppet.ts";

const modeIs = (currentModeId: string) =>
  step.update({ sessionUpdate: "current_mode_update", currentModeId });
const nested = (depth: number): object => (depth === 0 ? {} : { a: nested(depth - 1) });

test("gives each kind of update its event", async () => {
  const entries = [{ content: "Look", status: "pending", priority: "high" }];
  const unknown = { sessionUpdate: "from_the_future", x: 1 };
  const { play, events } = await open();
  await play(
    step.say("a"),
    step.think("b"),
    step.update({ sessionUpdate: "plan", entries }),
    step.update({ sessionUpdate: "usage_update", used: 1, size: 2, cost: { amount: 3, currency: "USD" } }),
    step.update(unknown),
  );
  expect(events).toEqual([
    { type: "text", text: "a" },
    { type: "thought", text: "b" },
    { type: "plan", entries },
    { type: "usage", used: 1, size: 2, cost: { amount: 3, currency: "USD" } },
    { type: "other", update: unknown },
  ]);
});

test("reports a mode change however it is sent, but not an echo", async () => {
  const { play, events } = await open({ mode: "ask" }, { "session/set_mode": [modeIs("ask")] });
  await play(
    modeIs("ask"),
    modeIs("auto"),
    step.update({ sessionUpdate: "current_mode_update", modeId: "plan" }),
    step.update({
      sessionUpdate: "config_option_update",
      configOptions: [{ id: "m", category: "mode", currentValue: "yolo" }],
    }),
  );
  expect(events).toEqual([
    { type: "mode", mode: "auto", previous: "ask" },
    { type: "mode", mode: "plan", previous: "auto" },
    { type: "mode", mode: "yolo", previous: "plan" },
  ]);
});

test("merges a call's updates, inventing nothing and hiding nothing", async () => {
  const { play, calls } = await open();
  const { unfinished } = await play(
    step.announce({ toolCallId: "t", locations: [{ path: "/a" }], _meta: { x: { tool: "shell" } } }),
    step.progress("t", {
      title: null,
      kind: "launch",
      status: "going",
      locations: [],
      _meta: { x: { n: 1 } },
    }),
  );
  expect(calls()).toStrictEqual([
    { toolCallId: "t", title: "t", locations: [{ path: "/a" }], _meta: { x: { tool: "shell" } } },
    {
      toolCallId: "t",
      title: "t",
      kind: "launch",
      status: "going",
      locations: [],
      _meta: { x: { tool: "shell", n: 1 } },
    },
  ]);
  expect(unfinished).toEqual([calls()[1]]);
});

test("a finished call is remembered, until its id is announced again", async () => {
  const { play, calls } = await open();
  await play(
    step.announce({ toolCallId: "t", kind: "read", status: "completed" }),
    step.progress("t", {}),
    step.announce({ toolCallId: "t" }),
  );
  expect(calls().map(({ kind }) => kind)).toEqual(["read", "read", undefined]);
});

test("a slow handler holds back the agent, later requests and the turn's end", async () => {
  const [file, entered, gate, order] = [scratchFile(), defer<void>(), defer<void>(), [] as string[]];
  const { play } = await open({
    onEvent(event) {
      if (event.type !== "thought") return undefined;
      entered.resolve();
      return gate.promise.then(() => void order.push("thought"));
    },
    onPermission: () => (order.push("ask"), allow),
  });
  const flood = [step.repeat(5000, step.say("x".repeat(2000))), step.write(file, "")];
  const turn = play(step.parallel([step.think("wait")], [step.ask({ toolCallId: "t" })]), flood);
  await entered.promise;
  await setTimeout(200);
  expect([existsSync(file), order]).toEqual([false, []]);
  gate.resolve();
  await turn;
  expect([existsSync(file), order]).toEqual([true, ["thought", "ask"]]);
});

test("lines survive any cut of the bytes", async () => {
  const line = fc.oneof(fc.constant("日本語"), fc.string({ unit: "grapheme" }));
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 1 }),
    fc.array(fc.nat(200)),
    async (lines, cuts) => {
      const bytes = Buffer.from(`${lines.join("\n")}\n`);
      const edges = [0, ...cuts.toSorted((a, b) => a - b), Infinity];
      const read: string[] = [];
      await readLines(
        Readable.from(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end))),
        (one) => void read.push(one),
      );
      expect(read).toEqual(lines);
    },
  );
  await fc.assert(property);
});

test("an open call keeps its latest fields, however many others finish meanwhile", () => {
  const update = fc.record(
    { title: fc.string(), kind: fc.string(), rawInput: fc.integer() },
    { requiredKeys: [] },
  );
  const property = fc.property(fc.array(update, { minLength: 1 }), (updates) => {
    const calls = new ToolCalls();
    for (const [round, fields] of updates.entries()) {
      calls.update({ toolCallId: "open", ...fields }, 50_000);
      for (let n = 0; n < 300; n++)
        calls.announce({ toolCallId: `${round}.${n}`, status: "completed" }, 200_000);
    }
    expect(calls.endTurn()).toEqual([Object.assign({ toolCallId: "open" }, ...updates)]);
  });
  fc.assert(property, { numRuns: 20 });
});

test("text for another session goes to the diagnostics", async () => {
  let diagnostics = "";
  const { play, events } = await open({ onDiagnostic: (text) => (diagnostics += text) });
  await play(
    step.notify("session/update", { sessionId: "other", update: { sessionUpdate: "agent_message_chunk" } }),
  );
  expect(events).toEqual([]);
  expect(diagnostics).toContain('unknown session "other"');
});

test("after an error from the prompt, the session goes on", async () => {
  const { play } = await open();
  const error = await play(step.fail(402, "No credit", { reason: "credits" })).catch(
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(PromptError);
  expect(error).toMatchObject({ code: 402, message: "No credit", data: { reason: "credits" } });
  expect(await play(step.say("ok"))).toEqual({ stopReason: "end_turn", unfinished: [] });
});

test.for<[string, Step]>([
  ["a line longer than 32 MiB", step.raw("x", { times: 1e12 })],
  ["lines in a row that are not ACP", step.raw("junk\n", { times: 1e12 })],
  ["not valid JSON", step.raw('{"jsonrpc":"2.0","id":\n')],
  ["batch", step.raw('[{"jsonrpc":"2.0","method":"session/update"}]\n')],
  ["requests open", step.flood(1e9, step.ask({ toolCallId: "t" }))],
  ["unfinished tool calls", step.flood(1e9, step.announce({ toolCallId: "{i}" }))],
  ["_meta keys", step.flood(1e9, step.progress("t", { _meta: { "{i}": 1 } }))],
  ["levels deep", step.announce({ toolCallId: "t", rawInput: nested(200) })],
  ["without a toolCallId", step.update({ sessionUpdate: "tool_call" })],
  ['locations is "/etc"', step.progress("t", { locations: "/etc" })],
  ["without valid options", step.request("session/request_permission", { toolCall: { toolCallId: "t" } })],
  [
    'unknown session "other"',
    step.notify("session/update", { sessionId: "other", update: { sessionUpdate: "tool_call" } }),
  ],
  [
    'unknown session "another"',
    step.request("session/request_permission", {
      sessionId: "another",
      toolCall: { toolCallId: "t" },
      options: [],
    }),
  ],
  ['stop reason "bored"', step.reply({ stopReason: "bored" })],
])("fails with: %s", async ([message, fault]) => {
  const { play, session } = await open({ onEvent() {}, onPermission: () => new Promise(() => {}) });
  const error = await play(fault).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({
    code: "HarnessProtocol",
    step: "session/prompt",
    message: expect.stringContaining(message),
  });
  expect(await session.ended).toBe(error);
});

test("fails an agent that asks on and on without reading the answers", async () => {
  const agent = { command: "yes", args: ['{"jsonrpc":"2.0","id":1,"method":"_x"}'] };
  await expect(open({ agent })).rejects.toThrow("without reading the answers");
});
