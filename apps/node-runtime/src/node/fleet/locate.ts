import type { Patience, Step } from "@oz0/fleet";
import type { JobRef, Member, Store } from "@oz0/job-store";
import { endByRows, putToRest } from "../../control/jobs/elsewhere.ts";
import { findCandidates, fits, type Needs, ownNodeId } from "../../control/starting/placement.ts";
import { JobFailure } from "../../job/failure.ts";
import type { Tenant } from "../../tenant.ts";
import type { DispatcherOptions } from "../dispatcher.ts";

export interface LocateContext extends Pick<DispatcherOptions, "store" | "tenantOf" | "onEvents"> {
  patience: Patience;
}

/** How many of the jobs that wait at a node are looked at in one sweep. */
const MOST_LOOKED_AT = 64;

/** Says from a job's rows what its workflow should do next. */
export async function locate(context: LocateContext, ref: JobRef, failed?: string): Promise<Step> {
  const { store, patience } = context;
  const tenant = context.tenantOf(ref.tenant);
  const job = await tenant.jobs.get(ref.id);
  const lookAgain: Step = { next: "rest", ms: patience.silenceMs };
  if (!job) return { next: "end" };
  if (job.held) return lookAgain;
  if (job.outcome && !(await tenant.jobs.isPrompted(job.id))) {
    if (job.wake_at !== null) await forgetWake(tenant, job.id);
    return { next: "end" };
  }

  const home = job.home === null ? undefined : await store.members.get(job.home);
  if (home?.state === "removed")
    return giveUp(context, ref).then((ended) => (ended ? { next: "end" } : lookAgain));
  if (job.home !== null && !home?.up) return { next: "await-home" };
  const dueIn = (job.wake_at ?? Infinity) - Date.now();
  // A parked job is looked at now and then, in case its home has gone meanwhile.
  if (dueIn > 0) return { next: "rest", ms: Math.min(dueIn, patience.lostAfterMs) };
  const node = home ?? (await store.members.place(ref, await chooseAmong(store, job.spec, failed)));
  return node ? { next: "run", node: node.id } : lookAgain;
}

/** Ends a job whose home is lost. False if it is held, or if its home has come back. */
export async function giveUp({ store, tenantOf, onEvents }: LocateContext, ref: JobRef): Promise<boolean> {
  const tenant = tenantOf(ref.tenant);
  const home = (await tenant.jobs.get(ref.id))?.home;
  const node = home ? await store.members.get(home) : undefined;
  if (!home || node?.up) return false;
  const failure = new JobFailure(
    "NodeLost",
    `${node ? `The node ${node.name}` : "The machine that started it"} has this job's session and files, and is gone. ` +
      `Start a new job, or if it comes back, go on with oz0 job send ${ref.id}.`,
  );
  return (
    (await endByRows(tenant, ref.id, failure, (id, events) => onEvents(ref.tenant, id, events))) !== undefined
  );
}

/** The nodes that could begin a job, without the one that has just failed to, unless it is the only one. */
export async function chooseAmong(store: Store, needs: Needs, failed?: string): Promise<Member[]> {
  const candidates = await findCandidates(store, needs);
  return candidates.length > 1 ? candidates.filter(({ id }) => id !== failed) : candidates;
}

/** Which of the jobs that wait for a slot here are better off elsewhere: those that have not begun, if there is room. */
export async function findMovable({ store, tenantOf }: LocateContext, waiting: JobRef[]): Promise<JobRef[]> {
  const [nodes, busy] = await Promise.all([store.members.list(), store.members.countBusy()]);
  const own = nodes.find(({ id }) => id === ownNodeId(store));
  const hasRoom = (node: Member) =>
    node.up && node.state === "active" && (busy.get(node.id) ?? 0) < node.slots;
  const draining = own?.state !== "active";
  if (!draining && !nodes.some((node) => node !== own && hasRoom(node))) return [];

  const movable: JobRef[] = [];
  for (const ref of waiting.slice(0, MOST_LOOKED_AT)) {
    const job = await tenantOf(ref.tenant).jobs.get(ref.id);
    if (job?.home !== null) continue;
    const other = nodes.find((node) => node !== own && hasRoom(node) && fits(node, job.spec));
    if (other) busy.set(other.id, (busy.get(other.id) ?? 0) + 1);
    if (other || draining) movable.push(ref);
  }
  return movable;
}

async function forgetWake(tenant: Tenant, id: string): Promise<void> {
  const lease = await tenant.jobs.acquire(id, { rowsOnly: true });
  try {
    if (lease?.job.outcome) await putToRest(tenant, lease);
  } finally {
    await lease?.release();
  }
}
