import { budgetWait } from "./budget-wait.ts";
import { eventWait } from "./event-wait.ts";
import { JobParked } from "../failure.ts";
import { CLOCK_CHECK_MS } from "./inbox.ts";
import { answersWait } from "../recovery.ts";
import { batchWait } from "./batch-wait.ts";
import type { Run } from "../run.ts";
import type { Task } from "../spec.ts";

/** A wait between turns. All that it knows is stored, so any process can take it up. */
export interface Wait {
  for: "approval" | "budget" | "event" | "jobs";
  /** When it ends by itself, in milliseconds since the epoch. */
  until?: number;
  /** Whether what it waits for has been given. */
  given(): Promise<boolean>;
  /** Acts on what was given, or on its absence, and commits the task's next prompt. */
  end(): Promise<void>;
}

export function waitOf(run: Run, task: Task | undefined): Wait | undefined {
  if (task?.wait?.for === "budget") return budgetWait(run, task, task.wait);
  if (task?.wait?.for === "event") return eventWait(run, task, task.wait);
  if (task?.wait?.for === "jobs") return batchWait(run);
  return task?.wait && answersWait(run, task);
}

export async function isOver(wait: Wait): Promise<boolean> {
  return Date.now() >= (wait.until ?? Infinity) || wait.given();
}

/** Sits out a wait in this process or, with `park`, leaves it to whichever process is woken by its end. */
export async function sitOut(run: Run, wait: Wait, { park }: { park: boolean }): Promise<void> {
  const { inbox, log, limits, stopped } = run;
  if (!(await isOver(wait))) {
    await log.commit(inbox.status(wait.for));
    if (park) throw new JobParked();
    // The clock is read again and again, because a timer stands still while a laptop sleeps.
    const clock = setInterval(() => void inbox.check().catch(run.stop), CLOCK_CHECK_MS);
    const over = () => inbox.until(async () => (await isOver(wait)) || undefined, stopped);
    await limits.offTheClock(over).finally(() => clearInterval(clock));
  }
  await wait.end();
  await log.commit(inbox.status(undefined));
}
