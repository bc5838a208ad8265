import { step, type Steps } from "@oz0/fake-acp";
import { expect } from "vitest";
import { MiB } from "./support/cap.ts";
import { createCappedWorld } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

const long = `start${"x".repeat(7 * MiB)}end`;
const play = async (steps: Steps, ...flags: string[]) => (await createCappedWorld()).play(steps, ...flags);

testLimits("The trace", {
  async "A call's input"() {
    const run = await play(step.tool({ toolCallId: "call", rawInput: long.slice(0, 3 * MiB) }));
    return /^(.*startx+)…$/.exec(String(run.all("tool.call")[0]!.input))![1]!.length;
  },
  async "A call's output"() {
    const run = await play([step.tool({ toolCallId: "call" }, step.progress("call", { rawOutput: long }))]);
    return /^…(x+end)$/.exec(run.all("tool.result")[0]!.output!)![1]!.length;
  },
  async "A call's diffs"(limit) {
    const edit = (size: number) => ({ type: "diff", path: "file", newText: "x".repeat(size) });
    const run = await play(
      [limit, limit + 1].map((size) =>
        step.tool({ toolCallId: String(size), kind: "edit", content: [edit(size)] }),
      ),
    );
    return Number(run.all("tool.call").findLast(({ diffs }) => diffs)?.call);
  },
  async "A job's `output`"() {
    const { text, finished } = await play([step.say(long)]);
    expect([text.length, finished.output.slice(0, 5)]).toEqual([long.length, "start"]);
    return finished.output.length;
  },
  async "Files in a `changes` event"(limit) {
    const [changes] = (await play([step.run(`seq ${2 * limit} | xargs touch`)])).all("changes");
    expect(changes!.count).toBe(2 * limit);
    return changes!.files.length;
  },
  async "Calls in a shadow run's list"(limit) {
    const run = await play([step.repeat(2 * limit, step.shell("touch {i}"))], "--shadow");
    const [report] = run.all("shadowed");
    expect(report!.count).toBe(2 * limit);
    return report!.calls.length;
  },
});
