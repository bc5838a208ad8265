import type { JobRef, Store } from "@oz0/job-store";

/** Where a dispatcher learns which jobs to run. */
export interface JobSource {
  /** Calls back when there may be more. Returns the function that stops it. */
  watch(listener: () => void): () => void;
  /** Called about once a second, for what announces itself to nobody. */
  sweep(): Promise<void>;
  /** In the order in which they should run. It may stop at `limit`. */
  due(limit: number): Promise<JobRef[]>;
  /** The dispatcher has done what it can for a job once `done` resolves. */
  taken(job: JobRef, done: Promise<void>): void;
}

/** Without Temporal, a node helps itself from the store. */
export function jobsInStore(store: Store): JobSource {
  let abandoned: JobRef[] = [];
  return {
    watch: (listener) => store.nodes.watch(listener),
    sweep: async () => void (abandoned = await store.nodes.abandoned()),
    due: async (limit) => [...abandoned, ...(await store.nodes.due(limit))],
    taken: (job) => void (abandoned = abandoned.filter((other) => other !== job)),
  };
}
