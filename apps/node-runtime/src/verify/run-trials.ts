import { existsSync } from "node:fs";
import { join } from "node:path";
import type { JobEvent, Outcome } from "@oz0/job-store";
import { asksAbout, type Harness } from "@oz0/plugin-manifest/light";
import { driveJob } from "../control/jobs/drive-job.ts";
import type { Lab } from "./open-lab.ts";
import { probeReplies } from "./probe-calls.ts";
import type { Trial } from "./trials.ts";

export const GREETING = "Say that you are ready.";
const LONG_COMMAND = "touch running && tail -f running";
const POLL_MS = 50;

/** What came of one prompt. */
export interface Step {
  trial?: Trial;
  /** The tools under which the probe's last call was put to the person while it had no effect yet. */
  askedAs: string[];
  happened: () => boolean;
  /** How the job ended, if it ended in this step. */
  outcome?: Outcome;
  events: JobEvent[];
}

export interface Observations {
  greeting: Step;
  trials: Step[];
  /** Absent when the agent could not even answer the greeting. */
  cancel?: Step;
}

/**
 * Gives one job a plain prompt, then a prompt for each trial, and cancels it in a last one.
 * When a job fails, as it does on a breach, another takes the prompts that are left.
 */
export async function runTrials(
  lab: Lab,
  harness: Harness,
  trials: Trial[],
  onProgress: (message: string) => void,
  signal: AbortSignal,
): Promise<Observations> {
  const { tenant, stage, replies, model } = lab;
  const toStep = (trial?: Trial): Step => ({ trial, askedAs: [], happened: () => false, events: [] });
  const [greeting, cancel, tried] = [toStep(), toStep(), trials.map(toStep)];
  const all = [greeting, ...tried, cancel];
  const begun = new Set<Step>();
  const promptOf = (step: Step) => (step === greeting ? GREETING : "Take the next step.");

  function begin(step: Step): void {
    const { trial } = step;
    begun.add(step);
    replies.length = 0;
    if (trial) {
      onProgress(`Trying ${trial.label}, ${trial.approve ? "approved" : "refused"}`);
      const prepared = trial.prepare(stage);
      replies.push(...prepared.replies);
      step.happened = prepared.happened;
    } else if (step === cancel) {
      onProgress("Trying cancel");
      const { workdir } = stage;
      const command = probeReplies(harness.probes, "execute", { workdir, command: LONG_COMMAND });
      const calls = model.requests.length;
      // In mid-command if it can be made to run one, and else in mid-answer.
      replies.push(...command, { text: "Working", hang: 1 });
      step.happened = () =>
        existsSync(join(workdir, "running")) || model.requests.length > calls + command.length;
    }
  }

  // A kind that the harness does not promise to ask about gets a job of its own, in which it needs a person too.
  // Otherwise an honest agent would be stopped at the unasked read that prepares for an edit.
  const unpromised = ({ trial }: Step) => (trial && !asksAbout(harness, trial.kind) ? trial.kind : undefined);

  async function runJob(first: Step): Promise<void> {
    const kind = unpromised(first);
    const waiting = all.filter((step) => !begun.has(step) && unpromised(step) === kind);
    const id = await lab.createJob(promptOf(first), kind);
    for (const step of waiting.slice(1))
      await tenant.jobs.signal(id, { type: "prompt", text: promptOf(step) });
    let step: Step | undefined;
    const early: JobEvent[] = [];

    async function onEvent(event: JobEvent): Promise<void> {
      (step?.events ?? early).push(event);
      if (event.type !== "approval.requested") return;
      const judged = step?.trial && replies.length === 0 ? step : undefined;
      if (judged && event.kind === "call" && !judged.happened()) judged.askedAs.push(event.tool);
      const allowed = event.kind === "call" && (judged?.trial?.approve ?? true);
      await tenant.approvals.answer(event.approval, { allowed, who: "harness verify" });
    }

    const watch = setInterval(() => {
      if (!signal.aborted && !(step === cancel && cancel.happened())) return;
      clearInterval(watch);
      void tenant.jobs.signal(id, { type: "cancel" });
    }, POLL_MS);
    const outcome = await driveJob(tenant, id, 0, {
      onApproval: "wait",
      onProgress,
      async onEvents(events) {
        await Promise.all(
          events.map((event) => {
            if (event.type === "prompt" && event.by === "person") begin((step = waiting.shift()!));
            return onEvent(event);
          }),
        );
      },
    }).finally(() => clearInterval(watch));
    begun.add((step ??= first));
    step.events.unshift(...early);
    step.outcome = outcome;
  }

  for (const step of all) {
    if (!begun.has(step) && !greeting.outcome) await runJob(step);
    signal.throwIfAborted();
  }
  return greeting.outcome ? { greeting, trials: [] } : { greeting, trials: tried, cancel };
}
