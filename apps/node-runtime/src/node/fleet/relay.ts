import { setTimeout as sleep } from "node:timers/promises";
import type { Fleet } from "@oz0/fleet";
import type { Store } from "@oz0/job-store";
import { ownNodeId } from "../../control/starting/placement.ts";
import type { DispatcherOptions } from "../dispatcher.ts";
import { Passes } from "../passes.ts";
import { readSchedules } from "./routines.ts";

type Context = Pick<DispatcherOptions, "store" | "tenantOf" | "logger">;

/** Enough that one is left when others fail, and few enough that a wake costs the same in a fleet of any size. */
const RELAYS = 3;
const SWEEP_MS = 1000;
const ROTA_MS = 5000;
const SCHEDULES_MS = 2000;
/** Temporal may have lost a schedule, or someone may have deleted it. */
const RESTATE_MS = 5 * 60_000;

/** Tells Temporal what the store says: which jobs are due or abandoned, and the schedules. Returns what stops it. */
export function startRelay(context: Context, fleet: Fleet): () => void {
  const { store, tenantOf, logger } = context;
  const stopping = new AbortController();
  const report = (error: unknown) => {
    if (!stopping.signal.aborted)
      logger.error({ error: String(error) }, "Temporal or the store failed; trying again");
  };
  let stopWatching: (() => void) | undefined;
  const onDuty = () => stopWatching !== undefined && !stopping.signal.aborted;

  async function every(ms: number, work: () => Promise<unknown>): Promise<void> {
    while (!stopping.signal.aborted) {
      await work().catch(report);
      await sleep(ms, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  const { request: look } = new Passes(passOnWakes, report);
  async function passOnWakes(): Promise<void> {
    const wakes = onDuty() ? await store.wakes.claim() : [];
    // The next claim need not wait for Temporal's answers.
    for (const wake of wakes)
      void fleet
        .wake(wake)
        .then(() => store.wakes.confirm(wake))
        .catch(report);
    if (wakes.length > 0) look();
  }

  let told = new Set<string>();
  async function wakeAbandoned(): Promise<void> {
    const abandoned = await store.nodes.abandoned({ anywhere: true });
    for (const job of abandoned.filter(({ id }) => !told.has(id))) {
      await tenantOf(job.tenant).jobs.wake(job.id);
      await fleet.wake(job);
    }
    told = new Set(abandoned.map(({ id }) => id));
  }

  let stated = { schedules: "", at: 0 };
  async function stateSchedules(): Promise<void> {
    const wanted = await readSchedules(context);
    const schedules = JSON.stringify(wanted);
    if (schedules === stated.schedules && Date.now() - stated.at < RESTATE_MS) return;
    await fleet.setSchedules(wanted);
    stated = { schedules, at: Date.now() };
  }

  void every(ROTA_MS, async () => {
    if ((await isRelay(store)) && !stopping.signal.aborted) {
      stopWatching ??= store.nodes.watch(look);
    } else {
      stopWatching?.();
      stopWatching = undefined;
    }
  });
  void every(SWEEP_MS, async () => onDuty() && (look(), wakeAbandoned()));
  void every(SCHEDULES_MS, async () => onDuty() && stateSchedules());
  return () => {
    stopping.abort();
    stopWatching?.();
  };
}

async function isRelay(store: Store): Promise<boolean> {
  return (await store.nodes.firstLiving(RELAYS)).includes(ownNodeId(store));
}
