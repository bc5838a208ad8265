import { expect, test } from "vitest";
import type { EventBody } from "../src/index.ts";
import { openScratchStore, someJob } from "./support/stores.ts";

test("a board belongs to one job of one tenant, and a full one still takes changes", async () => {
  const store = await openScratchStore();
  const board = store.board("acme", "job_1");
  const written = [
    await board.write("b", "x", 2),
    await board.write("a", null, 2),
    await board.write("c", 1, 2),
  ];
  expect([...written, await board.write("b", { n: "\0" }, 2)]).toEqual([true, true, false, true]);
  expect(Object.fromEntries(await board.read())).toEqual({ a: null, b: { n: "\0" } });
  expect([...(await board.read("a")).keys()]).toEqual(["a"]);
  expect((await store.board("acme", "job_2").read()).size).toBe(0);
  expect((await store.board("other", "job_1").read()).size).toBe(0);
});

test("evidence is a tenant's finished jobs, with only the calls that were refused", async () => {
  const store = await openScratchStore();
  const jobs = store.jobs("acme");
  await jobs.create(someJob);
  const id = await jobs.create(someJob);
  const call = { type: "decision", call: "1", tool: "a.execute", by: "hook" } as const;
  const bodies: EventBody[] = [
    { ...call, allowed: true, reason: '"allowed":false' },
    { ...call, allowed: false, reason: "No." },
    { type: "job.finished", status: "succeeded", output: "Done.", error: null, cost_usd: 0.5 },
  ];
  await (await jobs.acquire(id))!.append(bodies.map((body) => ({ time: Date.now(), body })));

  expect(await store.evidence("acme", { limit: 5, agent: "coder", since: 1 })).toMatchObject([
    { job: id, output: "Done.", cost_usd: 0.5, refusals: [{ tool: "a.execute", by: "hook", reason: "No." }] },
  ]);
  expect(await store.evidence("acme", { limit: 5, status: "failed" })).toEqual([]);
  expect(await store.evidence("other", { limit: 5 })).toEqual([]);
});
