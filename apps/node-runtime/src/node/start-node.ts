import { hostname } from "node:os";
import type { Store } from "@oz0/job-store";
import { tenantOf } from "../tenant.ts";
import { Dispatcher, type DispatcherOptions } from "./dispatcher.ts";
import type { FireContext } from "./fire-due.ts";
import { startScheduler } from "./scheduler.ts";

export interface NodeOptions extends Pick<DispatcherOptions, "concurrency" | "onEvents" | "logger"> {
  store: Store;
  home: string;
  guestOf: FireContext["guestOf"];
  drainMs?: number;
}

export interface RunningNode {
  /** How many jobs hold a slot. */
  readonly running: number;
  /** Takes no more jobs. Those that wait for a person, or do not finish in time, are parked for the next node. */
  drain(): Promise<void>;
}

const DRAIN_MS = 20_000;

/** Runs every tenant's detached jobs and routines, and recovers those whose process has died. */
export async function startNode({
  store,
  home,
  drainMs = DRAIN_MS,
  ...options
}: NodeOptions): Promise<RunningNode> {
  await store.nodes.join(hostname());
  const shared = { ...options, store, tenantOf: (name: string) => tenantOf(store, name, home) };
  const dispatcher = new Dispatcher({ ...shared, drainMs });
  const stopScheduler = startScheduler(shared);
  return {
    get running() {
      return dispatcher.running;
    },
    async drain() {
      await Promise.all([store.nodes.leave(), stopScheduler(), dispatcher.drain()]);
    },
  };
}
