import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client } from "@temporalio/client";
import { Worker, type WorkerOptions } from "@temporalio/worker";
import { BEATS_PER_SILENCE, createActivities } from "./activities.ts";
import { connect, type Logger, type TemporalAccess } from "./connect.ts";
import { type FleetHost, type JobRef, type Patience, queues, WAKE } from "./host.ts";
import { type RoutineSchedule, setSchedules } from "./schedules.ts";

export interface FleetOptions {
  temporal: TemporalAccess;
  /** What `locate` calls this node. It must last across restarts. */
  node: string;
  host: FleetHost;
  patience: Patience;
  logger: Logger;
}

export interface Fleet {
  /** Has a job's workflow look at it again, and starts one if there is none. */
  wake(job: JobRef): Promise<void>;
  setSchedules(schedules: RoutineSchedule[]): Promise<void>;
  /** Rejects if this node stops working for the fleet for a reason that waiting cannot mend, such as a revoked key. */
  readonly working: Promise<void>;
  /** Call it once `host.run` has nothing left in hand. */
  leave(): Promise<void>;
}

const CALL_MS = 10_000;
const LEAVE_MS = 5000;
/** The host limits how many run. The others wait in its hands, so that it knows of them. */
const MOST_IN_HAND = 20_000;

// This package is never bundled, as the SDK has a native module. The path holds from src and from dist.
const bundle = fileURLToPath(new URL("../dist/workflow-bundle.js", import.meta.url));

/** Makes this process one of the fleet's nodes. */
export async function joinFleet({ temporal, node, host, patience, logger }: FleetOptions): Promise<Fleet> {
  const connection = await connect(temporal, logger);
  const shared = { connection, namespace: temporal.namespace, identity: node };
  const client = new Client(shared);
  const withinTime = <T>(call: () => Promise<T>) => client.withDeadline(Date.now() + CALL_MS, call);
  const report = (error: unknown) => logger.error({ error: String(error) }, "A step for the fleet failed");
  const common = {
    ...shared,
    activities: createActivities(host, report),
    maxHeartbeatThrottleInterval: patience.silenceMs / BEATS_PER_SILENCE,
    // Each open poll of a node that has frozen swallows a task until that times out.
    maxConcurrentActivityTaskPolls: 2,
    shutdownGraceTime: LEAVE_MS / 2,
  } satisfies Partial<WorkerOptions>;

  const workers: Worker[] = [];
  try {
    // This one first: if the namespace is refused to a worker of workflows, its thread keeps the process alive.
    workers.push(
      await Worker.create({
        ...common,
        taskQueue: queues.node(node),
        maxConcurrentActivityTaskExecutions: MOST_IN_HAND,
      }),
    );
    workers.push(
      await Worker.create({
        ...common,
        taskQueue: queues.fleet,
        workflowBundle: { codePath: bundle },
        maxConcurrentWorkflowTaskPolls: 4,
        maxCachedWorkflows: 200,
        stickyQueueScheduleToStartTimeout: "2s",
      }),
    );
  } catch (error) {
    for (const worker of workers) await worker.runUntil(async () => {});
    await connection.close();
    throw error;
  }
  const runs = workers.map((worker) => worker.run());
  const working = Promise.all(runs).then(() => {});
  working.catch(() => {});

  return {
    working,
    async wake({ tenant, id }) {
      await withinTime(() =>
        client.workflow.signalWithStart("superviseJob", {
          workflowId: `oz0-job/${tenant}/${id}`,
          taskQueue: queues.fleet,
          args: [{ tenant, id }, patience],
          signal: WAKE,
          workflowTaskTimeout: "5s",
        }),
      );
    },
    setSchedules: (schedules) => setSchedules(client, schedules, patience, withinTime),
    async leave() {
      for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
      const closed = Promise.allSettled(runs).then(() => connection.close());
      await Promise.race([closed, sleep(LEAVE_MS, undefined, { ref: false })]);
    },
  };
}
