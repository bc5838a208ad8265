import { step, type Steps } from "@oz0/fake-acp";
import { expect } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { nested, times } from "./support/inputs.ts";
import { createCappedWorld, fixture, type Setup } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

const mebibyte = "x".repeat(MiB);
const gated: Setup = { agent: { harness: { requires_approval: ["execute"] } } };
const hooked: Setup = {
  acp: { calls: { pre_tool_hook: { id: "id", tools: [{ when: { tool: "sh" }, kind: "execute" }] } } },
  env: { ASK: "${ask}" },
};
const command = (id: string, text = id) => ({ toolCallId: id, kind: "execute", rawInput: { command: text } });
const readLarge = (id: number) =>
  `{"jsonrpc":"2.0","id":${id},"method":"fs/read_text_file","params":{"sessionId":"puppet-session","path":"large"}}\n`;

testLimits("Agents", {
  "A line": () => fail([step.raw("x", { times: ENDLESS })]),
  "Nesting of a message": () =>
    fail([step.raw(`{"jsonrpc":"2.0","id":1,"method":"x","params":${nested(500_000)}}\n`)]),
  "Values in a message": () =>
    fail([step.raw("[", { times: 15 * MiB }), step.raw("]", { times: 15 * MiB }), step.raw("\n")]),
  "Lines in a row that are not ACP": () => fail([step.raw("junk\n", { times: ENDLESS })]),
  async "Text, thoughts, plans, titles and commands in one turn"() {
    const world = await createCappedWorld();
    const started = world.startRun("-");
    // The test keeps only the end of what the job prints.
    started.child.stdout.on("data", () => (started.stdout = started.stdout.slice(-1000)));
    const { code, stdout } = await started.finish(
      JSON.stringify([step.repeat(ENDLESS, step.think(mebibyte))]),
    );
    const { error } = JSON.parse(stdout.split("\n").at(-2)!);
    expect([code, error.code]).toEqual([1, "HarnessProtocol"]);
    return error.message;
  },
  "Open requests": () => fail([step.flood(ENDLESS, step.ask(command("call {i}")))], gated),
  "Open requests together": () =>
    fail([step.flood(ENDLESS, step.ask(command("call {i}"), { _meta: { mebibyte } }))], gated),
  "Answers that the agent has not read": () =>
    fail([], {
      harness: { command: ["sh", "${plugin}/deaf.sh"] },
      files: { "deaf.sh": `yes '{"jsonrpc":"2.0","id":1,"method":"x"}'` },
    }),
  "Unread answers together": () =>
    fail([
      step.run(`truncate -s ${2 * MiB} large`),
      // In one write, so that they are on their way before the agent stops.
      step.raw(times(1500, readLarge).join("")),
      step.run("kill -STOP $PPID"),
    ]),
  "Unfinished tool calls": () => fail([step.repeat(ENDLESS, step.announce({ toolCallId: "call {i}" }))]),
  "Unfinished tool calls together": () =>
    fail([step.repeat(ENDLESS, step.announce({ toolCallId: "call {i}", rawInput: { mebibyte } }))]),
  "Keys in a call's `_meta`": () =>
    fail([step.repeat(ENDLESS, step.progress("call", { _meta: { "key {i}": 1 } }))]),
  async "A command that hooks match"(limit) {
    const hooks = [
      { name: "echo", tools: ["*.execute"], match: { command: ["echo *"] }, decision: "approve" },
    ];
    const world = await createCappedWorld({ ...gated, hooks });
    const sizes = [limit + 1, limit];
    const calls = sizes.map((size) => step.ask(command(String(size), "echo ".padEnd(size, "x"))));
    const run = await world.play(calls, "--on-approval=deny");
    return Number(run.all("decision").find(({ allowed }) => allowed)?.call);
  },
  async "A call put to `${ask}`"() {
    const { code, output } = await (
      await createCappedWorld(hooked)
    ).answerTo(step.run('eval "$ASK" < /dev/zero'));
    expect(code).toBe(2);
    return output;
  },
  async "Calls open at `${ask}`"(limit) {
    const world = await createCappedWorld(hooked);
    world.write(fixture("count-connections.mjs"));
    const count = step.run(`eval "set -- $ASK"; node count-connections.mjs ${2 * limit} "$3"`);
    return Number((await world.answerTo(count)).output);
  },
});

async function fail(steps: Steps, setup?: Setup): Promise<string> {
  const { code, finished } = await (await createCappedWorld(setup)).play(steps);
  expect([code, finished.error?.code], finished.error?.message).toEqual([1, "HarnessProtocol"]);
  return finished.error!.message;
}
