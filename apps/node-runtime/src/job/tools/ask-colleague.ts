import { type JobEvent, newId } from "@oz0/job-store";
import { runJob } from "../run-job.ts";
import type { Run } from "../run.ts";
import { titleOf } from "../spec.ts";

const MAX_DEPTH = 3;
const shown = new Set<JobEvent["type"]>([
  "job.started",
  "job.finished",
  "tool.call",
  "tool.result",
  "decision",
  "model.call",
  "model.failed",
  "notice",
]);

/** Runs a colleague as a child job in this process, and returns its answer. */
export async function askColleague(
  run: Run,
  name: string,
  question: string,
  signal: AbortSignal,
): Promise<string> {
  const { tenant, spec, lease, log, options } = run;
  const { colleagues } = spec.agent;
  const askers = [...(spec.parent?.agents ?? []), spec.agent.name];
  signal.throwIfAborted();
  if (!colleagues.includes(name))
    throw new Error(`That is not one of your colleagues. They are: ${colleagues.join(", ") || "none"}.`);
  if (askers.includes(name))
    throw new Error(`${name} is waiting for this answer itself (${askers.join(" → ")}). Answer without it.`);
  if (askers.length > MAX_DEPTH)
    throw new Error(`Colleagues may ask colleagues only ${MAX_DEPTH} deep. Answer without ${name}.`);

  // Stored first, so that no crash leaves a colleague's job that nobody will finish.
  const id = newId("job");
  await log.commit([], { progress: { colleague: id } });
  await tenant.jobs.create({
    id,
    agent: name,
    title: titleOf(question),
    prompt: question,
    root: lease.job.root,
    workdir: spec.workdir,
    spec: {
      ...spec,
      ...spec.team.find(({ agent }) => agent.name === name),
      parent: { job: run.id, agents: askers },
    },
  });
  const childLease = await tenant.jobs.acquire(id);
  if (!childLease) throw new Error(`Another process has taken ${id}. Ask again.`);

  const cancel = () => void tenant.jobs.signal(id, { type: "cancel" }).catch(run.stop);
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  // Only a detached job is parked, so this one has an outcome.
  const outcome = (await runJob(tenant, childLease, {
    onApproval: options.onApproval,
    onProgress: (message) => options.onProgress?.(message),
    parent: run,
    async onEvents(events) {
      for (const event of events) {
        if (event.type === "colleague")
          await log.add({ type: "colleague", agent: event.agent, event: event.event });
        else if (shown.has(event.type)) await log.add({ type: "colleague", agent: name, event });
      }
    },
  }).finally(() => signal.removeEventListener("abort", cancel)))!;
  await log.commit([], { progress: { colleague: undefined } });

  if (outcome.status === "succeeded") return outcome.output || `${name} finished without a word.`;
  const { error } = outcome;
  throw new Error(
    `${name} (${id}) ${error ? `failed with ${error.code}: ${error.message}` : "was cancelled."}`,
  );
}
