import { ApplicationFailure, Context } from "@temporalio/activity";
import type { Activities, FleetHost } from "./host.ts";

export const BEATS_PER_SILENCE = 5;

export function createActivities(host: FleetHost, report: (error: unknown) => void): Activities {
  const offer =
    <Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      whileBeating(work(...args)).catch((error: unknown) => {
        if (Context.current().cancellationSignal.aborted) throw Context.current().cancellationSignal.reason;
        report(error);
        // An error's text may quote a prompt or a secret, and would be kept in the workflow's history.
        throw ApplicationFailure.retryable("It failed on the node. See that node's log.");
      });
  return {
    locate: offer((job, failed) => host.locate(job, failed ?? undefined)),
    run: offer((job) => host.run(job).then(() => host.locate(job))),
    giveUp: offer((job) => host.giveUp(job)),
    locateRoutine: offer((routine, dueAt, failed) => host.locateRoutine(routine, dueAt, failed ?? undefined)),
    fire: offer((routine, dueAt) => host.fire(routine, dueAt)),
  };
}

/** When Temporal gives an activity up, the work goes on: an outage of Temporal must not interrupt a job. */
async function whileBeating<T>(work: Promise<T>): Promise<T> {
  const context = Context.current();
  const { heartbeatTimeoutMs } = context.info;
  const beat = heartbeatTimeoutMs
    ? setInterval(() => context.heartbeat(), heartbeatTimeoutMs / BEATS_PER_SILENCE)
    : undefined;
  return Promise.race([work, context.cancelled]).finally(() => clearInterval(beat));
}
