import { vi } from "vitest";
import type { EventBody, JobEvent, Store } from "../../src/index.ts";
import { optionsFor, scratchFolder, someJob } from "./stores.ts";

/** Short, yet long enough for a very busy machine to keep up its heartbeats. */
export const SHORT_EXPIRY_MS = 6000;

export function newDatabase() {
  const folder = scratchFolder();
  return { folder, databaseUrl: optionsFor(folder).databaseUrl! };
}

export const say = (text: string) => [{ time: 1, body: { type: "text", text } satisfies EventBody }];

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

export async function leaseNewJob(store: Store) {
  const id = await store.jobs("acme").create(someJob);
  return { id, lease: (await store.jobs("acme").acquire(id))! };
}

export async function readTexts(store: Store, id: string): Promise<string[]> {
  const events: JobEvent[] = [];
  for await (const page of store.jobs("acme").events(id)) events.push(...page);
  return events.flatMap((event) => (event.type === "text" ? [event.text] : []));
}
