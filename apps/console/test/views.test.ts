import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EventBody, JobEvent } from "@oz0/job-store";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { commitAll, git } from "../../node-runtime/test/support/git.ts";
import { writeFiles } from "../../node-runtime/test/support/world.ts";
import { splitPatch } from "../src/jobs/split-patch.ts";
import { axisTop, lastDays } from "../src/spend/chart-data.ts";
import { toEntries } from "../src/trace/to-entries.ts";

const logOf = (bodies: EventBody[], job = "job_1"): JobEvent[] =>
  bodies.map((body, index) => ({ seq: index + 1, time: "", job, ...body }));
const call = (id: string) => ({ call: id, tool: "puppet.execute", title: id });
const request = (approval: string): EventBody => ({
  type: "approval.requested",
  approval,
  kind: "host",
  host: "example.test",
  title: "",
  reason: "",
});
const finished: EventBody = {
  type: "job.finished",
  status: "cancelled",
  output: "",
  error: null,
  cost_usd: 0,
};

test("an entry changes only together with its last event, and no text or decision is lost, wherever a log is cut", () => {
  const id = fc.constantFrom("a", "b");
  const body = fc.oneof<fc.Arbitrary<EventBody>[]>(
    fc.record({ type: fc.constantFrom("text", "thought"), text: fc.string() }),
    id.map((id) => ({ type: "tool.call", ...call(id) })),
    id.map((id) => ({ type: "tool.result", ...call(id), status: "failed" })),
    id.map((id) => ({ type: "decision", ...call(id), allowed: false, by: "hook", reason: "" })),
    id.map(request),
    id.map((approval) => ({ type: "approval.answered", approval, allowed: true, who: "someone" })),
    fc.constant(finished),
  );
  fc.assert(
    fc.property(fc.array(body, { maxLength: 40, size: "max" }), (bodies) => {
      const log = logOf(bodies);
      const entries = toEntries(log);
      for (const before of toEntries(log.slice(0, -1))) {
        const now = entries.find((entry) => entry.first === before.first)!;
        if (now.last === before.last) expect(now).toEqual(before);
      }
      expect(entries.flatMap((entry) => ("chunks" in entry ? entry.chunks : []))).toEqual(
        log.flatMap((event) => ("text" in event ? event.text : [])),
      );
      expect(entries.flatMap((entry) => (entry.kind === "call" ? entry.decisions : []))).toHaveLength(
        log.filter((event) => event.type === "decision").length,
      );
    }),
  );
});

test("a call whose id is used again, or by a colleague, is an entry of its own", () => {
  const opened: EventBody = { type: "tool.call", ...call("a") };
  const ended: EventBody = { type: "tool.result", ...call("a"), status: "completed" };
  const theirs: EventBody = { type: "colleague", agent: "judge", event: logOf([opened], "job_2")[0]! };
  const entries = toEntries(logOf([opened, theirs, ended, opened]));
  expect(entries.map((entry) => entry.kind === "call" && [entry.colleague, entry.status])).toEqual([
    [undefined, "completed"],
    ["judge", undefined],
    [undefined, undefined],
  ]);
});

test("a request does not outlast its job", () => {
  expect(toEntries(logOf([request("a"), finished]))[0]).toMatchObject({ kind: "request", answer: null });
});

test("git's patch is split by file, and no content passes for a header", () => {
  const folder = mkdtempSync(join(tmpdir(), "oz0-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, { "a b.txt": "-- old\n", run: "" });
  commitAll(folder);
  writeFiles(folder, { "a b.txt": "diff --git a/x b/x\rdiff --git a/y b/y\n++ new\n", image: "\0" });
  chmodSync(join(folder, "run"), 0o755);
  git(folder, "add", "-A");
  expect(splitPatch(git(folder, "diff", "--cached", "--binary"))).toMatchObject([
    { name: "a b.txt", notes: [], insertions: 2, deletions: 1 },
    { name: "image", notes: ["new file mode 100644", "GIT binary patch"], hunks: "" },
    { name: "run", notes: ["old mode 100644", "new mode 100755"] },
  ]);
});

test("the chart has every day, ends on the node's if that is later, and has room for its highest bar", () => {
  const tokens = { input_tokens: 1, output_tokens: 1, calls: 1, unpriced_calls: 0, estimated_calls: 0 };
  const row = (key: string, usd: number) => ({ key, cost_usd: usd, known_cost_usd: usd, ...tokens });
  const rows = [row("2028-01-01", 99), row("2028-02-28", 2.5), row("2028-03-01", 1)];
  const days = lastDays(rows, 3, Date.parse("2028-02-29T23:59:00Z"));
  expect(days.map((day) => `${day.key} ${day.cost_usd}`)).toEqual([
    "2028-02-28 2.5",
    "2028-02-29 0",
    "2028-03-01 1",
  ]);
  expect([axisTop(days), axisTop(rows), axisTop([])]).toEqual([4, 100, 0.02]);
});
