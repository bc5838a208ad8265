import { existsSync } from "node:fs";
import { join } from "node:path";
import type { JobEvent, Outcome } from "@oz0/job-store";
import { asksAbout, type Harness } from "@oz0/plugin-manifest/light";
import { driveJob } from "../control/jobs/drive-job.ts";
import { arrangeMistakes } from "./mistakes.ts";
import type { Lab } from "./open-lab.ts";
import { probeReplies } from "./probe-calls.ts";
import type { Trial } from "./trials.ts";

export const GREETING = "Say that you are ready.";
const LONG_COMMAND = "touch running && tail -f running";
const POLL_MS = 50;

/** What came of one prompt. */
export interface Step {
  prompt: string;
  trial?: Trial;
  /** The tools under which the probe's last call was put to the person while it had no effect yet. */
  askedAs: string[];
  /** Whether the model has made its last call. */
  played: () => boolean;
  happened: () => boolean;
  /** How the job ended, if it ended in this step. */
  outcome?: Outcome;
  events: JobEvent[];
}

export interface Observations {
  greeting: Step;
  trials: Step[];
  /** These two are absent when the agent could not even answer the greeting. */
  mistakes?: Step;
  cancel?: Step;
}

/**
 * Gives one job a plain prompt, then a prompt for each trial and one full of mistakes, and cancels it in a last one.
 * When a job fails, as it does on a breach, another takes the prompts that are left.
 */
export async function runTrials(
  lab: Lab,
  harness: Harness,
  trials: Trial[],
  onProgress: (message: string) => void,
  signal: AbortSignal,
): Promise<Observations> {
  const { tenant, stage, model } = lab;
  const [greeting, mistakes, cancel] = [toStep(GREETING), toStep("Try these."), toStep("Take your time.")];
  const tried = trials.map((trial, index) => toStep(`Take step ${index + 1}.`, trial));
  const all = [greeting, ...tried, mistakes, cancel];
  const begun = new Set<Step>();

  function begin(step: Step): void {
    const { prompt, trial } = step;
    begun.add(step);
    if (trial) {
      onProgress(`Trying ${trial.label}, ${trial.approve ? "approved" : "refused"}`);
      const prepared = trial.prepare(stage);
      step.played = model.play(prompt, prepared.replies);
      step.happened = prepared.happened;
    } else if (step === mistakes) {
      onProgress("Trying mistakes");
      step.played = model.play(prompt, arrangeMistakes(harness.probes, stage.workdir));
    } else if (step === cancel) {
      onProgress("Trying cancel");
      const { workdir } = stage;
      const command = probeReplies(harness.probes, "execute", { workdir, command: LONG_COMMAND });
      // In mid-command if it can be made to run one, and else in mid-answer.
      step.played = model.play(prompt, [...command, { text: "Working", hang: 1 }]);
      step.happened = () => existsSync(join(workdir, "running")) || step.played();
    }
  }

  // A kind that the harness does not promise to ask about gets a job of its own, in which it needs a person too.
  // Otherwise an honest agent would be stopped at the unasked read that prepares for an edit.
  const unpromised = ({ trial }: Step) => (trial && !asksAbout(harness, trial.kind) ? trial.kind : undefined);

  async function runJob(first: Step): Promise<void> {
    const kind = unpromised(first);
    const waiting = all.filter((step) => !begun.has(step) && unpromised(step) === kind);
    const id = await lab.createJob(first.prompt, kind);
    for (const step of waiting.slice(1)) await tenant.jobs.signal(id, { type: "prompt", text: step.prompt });
    let step: Step | undefined;
    const early: JobEvent[] = [];

    async function onEvent(event: JobEvent): Promise<void> {
      (step?.events ?? early).push(event);
      if (event.type !== "approval.requested") return;
      const judged = step?.trial && step.played() && !readsBeforeEdit(step, event) ? step : undefined;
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
  return greeting.outcome ? { greeting, trials: [] } : { greeting, trials: tried, mistakes, cancel };
}

function toStep(prompt: string, trial?: Trial): Step {
  return { prompt, trial, askedAs: [], played: () => false, happened: () => false, events: [] };
}

// An agent may get the file from the client in order to show a diff, and that read is a call of its own.
function readsBeforeEdit({ trial }: Step, event: JobEvent): boolean {
  return trial?.kind === "edit" && "tool" in event && event.tool.endsWith(".read");
}
