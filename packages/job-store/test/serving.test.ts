import { expect, test, vi } from "vitest";
import type { EventBody, JobSummary, Store } from "../src/index.ts";
import { openScratchStore, someJob } from "./support/stores.ts";

const asked: EventBody = {
  type: "approval.requested",
  approval: "apr_1",
  kind: "host",
  host: "h",
  title: "h",
  reason: "r",
};
const finished: EventBody = {
  type: "job.finished",
  status: "succeeded",
  output: "words",
  error: null,
  cost_usd: 0,
};

async function append(store: Store, tenant: string, id: string, ...bodies: EventBody[]): Promise<void> {
  const lease = (await store.jobs(tenant).acquire(id))!;
  await lease.append(bodies.map((body) => ({ time: Date.now(), body })));
  await lease.release();
}

test("pages hold every job once, also of those made in one millisecond", async () => {
  const jobs = (await openScratchStore()).jobs("acme");
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  const ids = await Promise.all(Array.from({ length: 7 }, () => jobs.create(someJob)));
  now.mockRestore();
  const seen: JobSummary[] = [];
  for (let page = 0; page < 4; page++) {
    const last = seen.at(-1);
    seen.push(
      ...(await jobs.list({ limit: 3, past: last && { time: Date.parse(last.created_at), id: last.id } })),
    );
  }
  expect(seen.map(({ id }) => id).sort()).toEqual(ids.sort());
});

test("a token's name is taken once in a tenant, and a removed token is unknown", async () => {
  const { tokens } = await openScratchStore();
  const create = (tenant: string) => tokens.create({ tenant, name: "ci", role: "viewer" });
  const [token, again, other] = [await create("acme"), await create("acme"), await create("other")];
  expect([again, await tokens.find(token!)]).toMatchObject([undefined, { tenant: "acme", role: "viewer" }]);
  expect([await tokens.remove("acme", "ci"), await tokens.find(token!)]).toEqual([true, undefined]);
  expect(await tokens.list("other")).toEqual([await tokens.find(other!)]);
});

test("a token that has expired is listed, but not found", async () => {
  const { tokens } = await openScratchStore();
  const find = async (name: string, time: string) =>
    tokens.find((await tokens.create({ tenant: "acme", name, role: "viewer" }, Date.parse(time)))!);
  const [past, future] = ["2001-01-01T00:00:00.000Z", "2999-01-01T00:00:00.000Z"];
  expect([await find("a", past), await find("b", future)]).toMatchObject([undefined, { expires_at: future }]);
  expect(await tokens.list("acme")).toMatchObject([{ expires_at: past }, { expires_at: future }]);
});

test("a key makes one job in each tenant, until that job is removed", async () => {
  const store = await openScratchStore();
  const create = (tenant: string) => store.jobs(tenant).create({ ...someJob, once: { key: "k", hash: "h" } });
  const [id, other] = [await create("acme"), await create("other")];
  await expect(create("acme")).rejects.toThrow(/unique/i);
  await append(store, "acme", id, asked, finished);

  const retention = store.retention("acme");
  expect([await retention.finishedBefore(Date.now() + 1), await retention.family(other)]).toEqual([[id], []]);
  await retention.remove([id, other]);
  expect([await store.approvals("acme").get("apr_1"), await store.jobs("acme").findByKey("k")]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await store.jobs("other").findByKey("k")).toEqual({ job: other, hash: "h" });
  expect(await retention.progressIn("/any")).toEqual([{}]);
});

test("only a tenant with a webhook queues messages, and one node claims each", async () => {
  const store = await openScratchStore();
  await store.webhooks("acme").set("default", "https://example.com");
  await append(store, "acme", await store.jobs("acme").create(someJob), asked, finished);
  await append(store, "other", await store.jobs("other").create(someJob), finished);

  const claim = () => store.outbox.claim(10, () => Date.now() + 600_000);
  const claimed = (await Promise.all([claim(), claim()])).flat();
  expect(claimed).toMatchObject(Array(2).fill({ tenant: "acme", attempts: 1 }));
  await store.outbox.retry(claimed[0]!.id, 0);
  expect(await claim()).toEqual([{ ...claimed[0], attempts: 2 }]);
  expect(await store.secrets("acme").names()).toEqual([]);
});

test("a tenant's marks change with its own lists alone", async () => {
  const store = await openScratchStore();
  const id = await store.jobs("acme").create(someJob);
  const marks = () => store.activity("acme").marks();
  const first = await marks();
  await store.jobs("other").create(someJob);
  expect(await marks()).toEqual(first);
  await append(store, "acme", id, asked);
  expect((await marks()).approvals).not.toBe(first.approvals);
  await append(store, "acme", id, finished);
  expect(await marks()).toEqual({ approvals: first.approvals, jobs: expect.not.stringContaining("queued") });
});
