import type { Approval, EventBody } from "@oz0/job-store";
import { JobFailure } from "./failure.ts";
import { closingEvent } from "./waits/inbox.ts";
import { afterInterruption } from "./conversation/prompts.ts";
import type { Run } from "./run.ts";
import type { Task } from "./spec.ts";
import type { Wait } from "./waits/waits.ts";

const signsOfWork = new Set(["text", "thought", "tool.call", "model.call"]);

/** Takes a job up where an earlier process left it, from its rows alone. */
export async function takeUp(run: Run): Promise<void> {
  const { id, tenant, lease, log, inbox } = run;
  const { progress, status } = lease.job;
  const signals = await lease.signals();
  // A cancel that came too late for the last run is not meant for a prompt that came after it.
  const firstPrompt = signals.findIndex(({ type }) => type === "prompt");
  const stale = lease.job.outcome && firstPrompt > 0 ? signals.slice(0, firstPrompt) : [];
  const replaced =
    signals.some((signal) => signal.type === "prompt" && signal.replaces) && progress.task !== undefined;

  const kept = (approval: string) =>
    approval in (progress.asked ?? {}) || approval === budgetApprovalOf(progress.task);
  const orphans = (await tenant.approvals.pending(id)).filter((approval) => !kept(approval.id));
  const events: EventBody[] = [
    ...(status === "waiting" ? [] : [{ type: "job.resumed" } as const]),
    ...orphans.map((approval) => closingEvent(approval.id, undefined)),
  ];
  await log.commit(events, { consumed: stale.map((signal) => signal.id) });

  await noteInterruption(run);
  if (replaced) await log.commit(...(await dropTask(run)));
  else if (progress.task?.wait && progress.canLoad === false) {
    const message = `The process that ran this job is gone, and ${run.spec.agent.name} cannot load a session. See oz0 job diff ${id}, and start a new job.`;
    run.stop(new JobFailure("NodeLost", message));
  }
  if (!progress.task?.wait) await log.commit(inbox.status(undefined));
}

/** Turns a turn that was cut off into a wait for the approvals that it left open. */
export async function noteInterruption(run: Run): Promise<void> {
  const { task } = run.lease.job.progress;
  if (!task?.underWay) return;
  await forgetUnsavedSession(run, task);
  await run.log.commit([], { progress: { task: { ...task, underWay: false, wait: { for: "approval" } } } });
}

/** The commit that gives up the task in hand, with its approvals and its wait. */
export async function dropTask(run: Run): Promise<Parameters<Run["log"]["commit"]>> {
  const events = await run.inbox.closeCarried();
  const approval = budgetApprovalOf(run.lease.job.progress.task);
  if (approval) events.push(closingEvent(approval, (await run.tenant.approvals.get(approval))?.answer));
  return [events, { awaits: null, progress: { task: undefined, awaited: undefined } }];
}

/** After an interrupted turn, the agent starts again only once its open approvals are answered. */
export function answersWait(run: Run, task: Task): Wait {
  const read = async () => {
    const ids = Object.keys(run.lease.job.progress.asked ?? {});
    return (await Promise.all(ids.map((id) => run.tenant.approvals.get(id)))).filter(
      (row): row is Approval => !!row,
    );
  };
  return {
    for: "approval",
    given: async () => (await read()).every((approval) => approval.status !== "pending"),
    async end() {
      const next = afterInterruption(task.prompt, task.next, await read());
      await run.log.commit([], { progress: { task: { ...task, retry: next, wait: undefined } } });
    },
  };
}

function budgetApprovalOf(task: Task | undefined): string | undefined {
  return task?.wait?.for === "budget" ? task.wait.approval : undefined;
}

// An agent saves a session with its first answer, or its first whole turn, so it may have none to load.
async function forgetUnsavedSession(run: Run, { opensSession }: Task): Promise<void> {
  if (!opensSession || !run.lease.job.progress.canLoad) return;
  if (run.spec.harness.acp.forgets_cancelled_turn || !(await hasWorked(run)))
    await run.log.commit([], { progress: { session: undefined } });
}

async function hasWorked({ id, tenant }: Run): Promise<boolean> {
  for await (const events of tenant.jobs.events(id)) {
    if (events.some((event) => signsOfWork.has(event.type))) return true;
  }
  return false;
}
