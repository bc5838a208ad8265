import type { Store } from "@oz0/job-store";
import { ownNodeId } from "../control/starting/placement.ts";
import { tenantOf } from "../tenant.ts";
import { Dispatcher, type DispatcherOptions } from "./dispatcher.ts";
import { enrol, type Identity } from "./enrol.ts";
import type { FireContext } from "./fire-due.ts";
import { type JobSource, jobsInStore } from "./job-source.ts";
import { type SchedulerOptions, startScheduler } from "./scheduler.ts";

export interface NodeOptions extends Pick<DispatcherOptions, "concurrency" | "onEvents" | "logger"> {
  store: Store;
  home: string;
  guestOf: FireContext["guestOf"];
  identity?: Identity;
  drainMs?: number;
}

export interface RunningNode {
  name: string;
  /** How many jobs hold a slot. */
  readonly running: number;
  /** Rejects when the node can get no more jobs. */
  working: Promise<void>;
  /** Takes no more jobs. Those that wait for a person, or do not finish in time, are parked for the next node. */
  drain(): Promise<void>;
}

/** What brings a node its jobs and fires the routines: the store itself, or Temporal. */
export interface Supply {
  source: JobSource;
  working: Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
  /** Once no job runs any more. */
  close?(): Promise<void>;
}

const DRAIN_MS = 20_000;

/** Runs every tenant's detached jobs and routines, and recovers those whose process has died. */
export async function startNode({
  store,
  home,
  identity = {},
  drainMs = DRAIN_MS,
  ...options
}: NodeOptions): Promise<RunningNode> {
  const shared = { ...options, store, tenantOf: (name: string) => tenantOf(store, name, home) };
  const address = process.env.OZ0_TEMPORAL_ADDRESS;
  const supply = address
    ? await (await import("./fleet/join.ts")).joinTemporal(address, shared)
    : supplyFromStore(shared);
  let name: string;
  try {
    name = await enrol(store, identity, { slots: options.concurrency, fleet: !!address });
    await store.nodes.join(name, ownNodeId(store));
    await supply.start();
  } catch (error) {
    await supply.stop();
    await supply.close?.();
    throw error;
  }
  const dispatcher = new Dispatcher({ ...shared, drainMs, source: supply.source });
  return {
    name,
    get running() {
      return dispatcher.running;
    },
    working: supply.working,
    async drain() {
      await Promise.all([store.nodes.leave(), supply.stop(), dispatcher.drain()]).finally(() =>
        supply.close?.(),
      );
    },
  };
}

function supplyFromStore(options: SchedulerOptions): Supply {
  let stopScheduler: (() => Promise<void>) | undefined;
  return {
    source: jobsInStore(options.store),
    working: new Promise(() => {}),
    start: async () => void (stopScheduler = startScheduler(options)),
    stop: async () => stopScheduler?.(),
  };
}
