import {
  ActivityFailure,
  condition,
  continueAsNew,
  defineSignal,
  proxyActivities,
  setHandler,
  sleep,
  workflowInfo,
} from "@temporalio/workflow";
import {
  type Activities,
  type JobRef,
  type Patience,
  queues,
  type RoutineRef,
  type Step,
  WAKE,
} from "./host.ts";

const CHECKS_BEFORE_LOST = 4;
const RETRY_MS = 500;

const anywhere = proxyActivities<Activities>({
  startToCloseTimeout: "10s",
  retry: { initialInterval: RETRY_MS, maximumInterval: "5s" },
});

/** Places a job and watches over it until it has ended. `awayMs` is how long its home has been seen to be away. */
export async function superviseJob(job: JobRef, patience: Patience, awayMs = 0): Promise<void> {
  let woken = false;
  setHandler(defineSignal(WAKE), () => void (woken = true));
  const locate = (failed?: string) => ((woken = false), anywhere.locate(job, failed));

  for (let step = await locate(); step.next !== "end" || woken;) {
    if (step.next !== "await-home") awayMs = 0;
    if (workflowInfo().continueAsNewSuggested)
      await continueAsNew<typeof superviseJob>(job, patience, awayMs);

    if (step.next === "run") {
      const { node } = step;
      const after = await attempt(on(node, patience).run(job));
      step = after?.result ?? (await locate(node));
      continue;
    }
    if (step.next === "rest") await condition(() => woken, step.ms);
    if (step.next === "await-home") {
      // Looks are counted, not the clock, so that an outage of the whole fleet loses no node.
      const ms = Math.min(patience.silenceMs, patience.lostAfterMs / CHECKS_BEFORE_LOST);
      if (awayMs >= patience.lostAfterMs) await anywhere.giveUp(job);
      else if (!(await condition(() => woken, ms))) awayMs += ms;
    }
    step = await locate();
  }
}

/** What a schedule starts. */
export async function fireRoutine(
  routine: RoutineRef,
  patience: Patience,
  dueAt = scheduledTime(),
): Promise<void> {
  let failed: string | undefined;
  for (;;) {
    if (workflowInfo().continueAsNewSuggested)
      await continueAsNew<typeof fireRoutine>(routine, patience, dueAt);
    const step: Step = await anywhere.locateRoutine(routine, dueAt, failed);
    if (step.next === "end") return;
    if (step.next !== "run") await sleep(patience.silenceMs);
    else if (await attempt(on(step.node, patience).fire(routine, dueAt))) return;
    else failed = step.node;
  }
}

function scheduledTime(): number {
  const key = { name: "TemporalScheduledStartTime", type: "DATETIME" } as const;
  return workflowInfo().typedSearchAttributes.get(key)!.getTime();
}

// A retry would go to the same node, which may be gone.
function on(node: string, { silenceMs }: Patience) {
  return proxyActivities<Activities>({
    taskQueue: queues.node(node),
    scheduleToStartTimeout: silenceMs,
    heartbeatTimeout: silenceMs,
    startToCloseTimeout: "365d",
    retry: { maximumAttempts: 1 },
  });
}

async function attempt<T>(activity: Promise<T>): Promise<{ result: T } | undefined> {
  try {
    return { result: await activity };
  } catch (error) {
    if (!(error instanceof ActivityFailure)) throw error;
    await sleep(RETRY_MS);
    return undefined;
  }
}
