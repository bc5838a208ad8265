export interface JobRef {
  tenant: string;
  id: string;
}

export interface RoutineRef {
  tenant: string;
  name: string;
}

/** What a job's workflow does next. A wake ends any wait early. */
export type Step =
  | { next: "run"; node: string }
  | { next: "rest"; ms: number }
  /** The one node that could run the job is not there. */
  | { next: "await-home" }
  | { next: "end" };

export interface Patience {
  /** After this long without a heartbeat, a node is no longer taken to be running a job. */
  silenceMs: number;
  /** After a job's home has been seen to be away for this long, the job is given up. */
  lostAfterMs: number;
}

/**
 * What the application does for the workflows. It keeps the jobs, and sees to it that each runs in one place at a
 * time: any of these may be called again, also while an earlier call goes on.
 */
export interface FleetHost {
  /** On any node. `failed` has just failed to take or keep the job, so prefer another. */
  locate(job: JobRef, failed?: string): Promise<Step>;
  /** On the node that `locate` named. Resolves when the job has ended or left that node's hands. */
  run(job: JobRef): Promise<void>;
  /** On any node, once the job's home is lost. */
  giveUp(job: JobRef): Promise<void>;
  /** On any node. Says where a routine that is due fires: `run` there, `end` for not at all, or else later. */
  locateRoutine(routine: RoutineRef, dueAt: number, failed?: string): Promise<Step>;
  fire(routine: RoutineRef, dueAt: number): Promise<void>;
}

export type Activities = Omit<FleetHost, "run"> & { run(job: JobRef): Promise<Step> };

/** Every node supervises, and runs only what is in its own queue. */
export const queues = { fleet: "oz0", node: (id: string) => `oz0-node-${id}` };
export const WAKE = "wake";
