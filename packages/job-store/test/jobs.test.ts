import { once } from "node:events";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { type EventBody, type JobEvent, JobLog, type Jobs } from "../src/index.ts";
import { inProcess, killHolder, openScratchStore, scratchFolder, someJob } from "./support/stores.ts";

const now = (...bodies: EventBody[]) => bodies.map((body) => ({ time: Date.now(), body }));
const request = { kind: "host", host: "a.test", title: "a.test", reason: "not listed" } as const;
const finished = { type: "job.finished", status: "cancelled", output: "", error: null, cost_usd: 0 } as const;

async function leased(folder?: string) {
  const store = await openScratchStore(folder);
  const jobs = store.jobs("acme");
  const id = await jobs.create(someJob);
  return { store, jobs, id, lease: (await jobs.acquire(id))! };
}

async function allEvents(jobs: Jobs<unknown, object>, id: string): Promise<JobEvent[]> {
  const events: JobEvent[] = [];
  for await (const page of jobs.events(id)) events.push(...page);
  return events;
}

describe("a job", () => {
  test("takes its status from its log", async () => {
    const { jobs, id, lease } = await leased();
    const statusAfter = async (event: EventBody) => {
      await lease.append(now(event));
      return (await jobs.get(id))?.status;
    };
    expect((await jobs.get(id))?.status).toBe("queued");
    expect(await statusAfter({ type: "job.waiting", for: "budget" })).toBe("waiting");
    expect(await statusAfter(finished)).toBe("cancelled");
    expect(await statusAfter({ type: "job.resumed" })).toBe("running");
    expect((await jobs.get(id))?.outcome).toBeNull();
  });

  test("keeps a signal until the events that deal with it are committed", async () => {
    const { jobs, id, lease } = await leased();
    await jobs.signal(id, { type: "cancel" });
    const [prompt, cancel] = await lease.signals();
    expect([prompt, cancel]).toMatchObject([{ type: "prompt", text: "Fix it" }, { type: "cancel" }]);
    await lease.append([], { consumed: [prompt!.id], progress: { session: "s1" } });
    expect(await lease.signals()).toEqual([cancel]);
    expect((await jobs.get(id))?.progress).toEqual({ session: "s1" });
  });

  test("is invisible to other tenants", async () => {
    const { store, id, lease } = await leased();
    await lease.append(now({ type: "approval.requested", approval: "a1", ...request }));
    await lease.release();
    const other = store.jobs("other");
    expect(await other.get(id)).toBeUndefined();
    expect(await other.list({ limit: 9 })).toEqual([]);
    expect(await other.acquire(id)).toBeUndefined();
    expect(await allEvents(other, id)).toEqual([]);
    expect(await store.approvals("other").pending()).toEqual([]);
    expect(await store.approvals("other").answer("a1", { allowed: true, who: "x" })).toBe(false);
    await other.signal(id, { type: "cancel" });
    expect(await (await store.jobs("acme").acquire(id))!.signals()).toMatchObject([{ type: "prompt" }]);
  });
});

describe("the lease", () => {
  test("has one holder, and a replaced holder writes nothing", async () => {
    const { jobs, id, lease } = await leased();
    expect(await jobs.acquire(id)).toBeUndefined();
    await lease.release();
    expect(await jobs.acquire(id)).toBeDefined();
    for (const event of [finished, { type: "text", text: "late" } as const]) {
      await expect(lease.append(now(event))).rejects.toMatchObject({ code: "LeaseLost" });
    }
    expect(await allEvents(jobs, id)).toEqual([]);
  });

  test("is free as soon as its process is killed, with what it committed", async () => {
    const folder = scratchFolder();
    const jobs = (await openScratchStore(folder)).jobs("acme");
    const id = await jobs.create(someJob);
    const holder = inProcess(
      folder,
      `const lease = await store.jobs("acme").acquire("${id}");
       await lease.append([{ time: 1, body: { type: "text", text: "kept" } }]);
       console.log("held"); setInterval(() => store, 1000);`,
    );
    await once(holder.stdout, "data");
    expect(await jobs.acquire(id)).toBeUndefined();
    expect((await jobs.get(id))?.held).toBe(true);

    await killHolder(folder, holder);
    expect((await jobs.get(id))?.held).toBe(false);
    expect(await jobs.acquire(id)).toBeDefined();
    expect(await allEvents(jobs, id)).toMatchObject([{ seq: 1, text: "kept" }]);
  });
});

describe("an approval", () => {
  test("takes the first answer, from any process, and wakes the job", async () => {
    const folder = scratchFolder();
    const { store, lease } = await leased(folder);
    await lease.append(now({ type: "approval.requested", approval: "a1", ...request }));
    const woken = vi.fn();
    lease.watchInbox(woken);
    const answering = inProcess(
      folder,
      `await store.approvals("acme").answer("a1", { allowed: false, who: "first" });`,
    );
    await once(answering, "exit");
    await vi.waitFor(() => expect(woken).toHaveBeenCalled(), 10_000);

    expect(await store.approvals("acme").answer("a1", { allowed: true, who: "second" })).toBe(false);
    expect(await store.approvals("acme").get("a1")).toMatchObject({ request, answer: { who: "first" } });
  });

  test("is withdrawn when its job finishes", async () => {
    const { store, lease } = await leased();
    await lease.append(now({ type: "approval.requested", approval: "a1", ...request }));
    expect(await store.approvals("acme").pending()).toHaveLength(1);
    await lease.append(now(finished));
    expect(await store.approvals("acme").pending()).toEqual([]);
    expect(await store.approvals("acme").answer("a1", { allowed: true, who: "late" })).toBe(false);
  });
});

describe("the log", () => {
  test("keeps the order and the text of any mix of events, with gapless numbers", async () => {
    const jobs = (await openScratchStore()).jobs("acme");
    const step = fc.record({
      type: fc.constantFrom("text", "thought", "notice"),
      text: fc.string({ unit: "binary", minLength: 1 }),
      durable: fc.boolean(),
    });
    const spell = (events: { type: string; text?: string }[]) =>
      events.flatMap(({ type, text = "" }) => text.split("").map((unit) => type + unit));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 400, size: "max" }), async (steps) => {
        const id = await jobs.create(someJob);
        const shown: JobEvent[] = [];
        const log = new JobLog((await jobs.acquire(id))!, {
          committed: (events) => void shown.push(...events),
          failed: () => {},
        });
        for (const { durable, ...body } of steps) void (durable ? log.commit([body]) : log.add(body));
        await log.commit();

        const stored = await allEvents(jobs, id);
        expect(stored).toEqual(shown);
        expect(stored.map((event) => event.seq)).toEqual(stored.map((_, index) => index + 1));
        expect(spell(stored).join()).toBe(spell(steps).join());
      }),
      { numRuns: 15 },
    );
  });

  test("flushes merged text without being asked", async () => {
    const { jobs, id, lease } = await leased();
    const log = new JobLog(lease, { committed: () => {}, failed: () => {} });
    void log.add({ type: "text", text: "a" });
    void log.add({ type: "text", text: "b" });
    await vi.waitFor(async () => expect(await allEvents(jobs, id)).toMatchObject([{ text: "ab" }]), 30_000);
  });

  test("reports a failed write once and writes nothing after it", async () => {
    const { lease } = await leased();
    const failed = vi.fn();
    const log = new JobLog(lease, { committed: () => {}, failed });
    await lease.release();
    await expect(log.commit([finished])).rejects.toMatchObject({ code: "LeaseLost" });
    await expect(log.commit([finished])).rejects.toMatchObject({ code: "LeaseLost" });
    expect(failed).toHaveBeenCalledOnce();
  });
});
