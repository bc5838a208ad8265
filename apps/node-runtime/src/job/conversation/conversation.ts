import { HarnessError } from "@oz0/acp-client";
import { AgentSession, type TurnResult } from "../agent/agent-session.ts";
import { askForRoom } from "../waits/budget-wait.ts";
import { JobFailure } from "../failure.ts";
import { FinalMessage } from "./final-message.ts";
import { explainRefusals, GO_ON, startOver, withInstructions } from "./prompts.ts";
import { recapJob } from "./recap.ts";
import type { Run } from "../run.ts";
import type { Task } from "../spec.ts";
import { isOver, sitOut, waitOf } from "../waits/waits.ts";

const MAX_EXPLANATIONS = 3;

/** Takes each of a person's prompts, as a stored task, through as many turns and processes as it needs. */
export class Conversation {
  readonly message = new FinalMessage();
  readonly #run: Run;
  #session?: AgentSession;

  constructor(run: Run) {
    this.#run = run;
    this.message.add(run.lease.job.progress.output ?? "");
  }

  /** Works until no prompt is left, or until a wait begins that needs no process of the agent. */
  async work(): Promise<void> {
    const run = this.#run;
    const { progress } = run.lease.job;
    for (;;) {
      run.stopped.throwIfAborted();
      const task = progress.task ?? (await this.#takePrompt());
      if (!task) return;
      const wait = waitOf(run, task);
      if (!wait) await this.#turn(task);
      else if (progress.canLoad && !(await isOver(wait))) return;
      else {
        await this.#session?.settle();
        await sitOut(run, wait, { park: false });
      }
    }
  }

  async close(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.close();
  }

  async #takePrompt(): Promise<Task | undefined> {
    const { lease, log } = this.#run;
    const signal = (await lease.signals()).find((candidate) => candidate.type === "prompt");
    if (!signal) return undefined;
    const recap = this.#session?.ended === false ? undefined : await recapJob(this.#run);
    const task: Task = { prompt: (recap ?? "") + signal.text, used: { steps: 0, ms: 0 }, explanations: 0 };
    await log.commit([{ type: "prompt", text: signal.text, by: "person" }], {
      consumed: [signal.id],
      progress: { task, ...(recap && { session: undefined }) },
    });
    return task;
  }

  async #turn({ retry, ...task }: Task): Promise<void> {
    const { lease, log, limits, spec } = this.#run;
    const session = await this.#openSession(retry !== undefined);
    const opensSession = lease.job.progress.session === undefined;
    const text = retry ?? task.next;
    await log.commit(text === undefined ? [] : [{ type: "prompt", text, by: "runtime" }], {
      progress: {
        session: session.id,
        canLoad: session.canLoad,
        task: { ...task, underWay: true, opensSession: opensSession || task.opensSession },
      },
    });
    const prompt = text ?? task.prompt;
    const { result: turn, used } = await limits.enforce(task.used, () =>
      session.turn(opensSession ? withInstructions(spec, prompt) : prompt),
    );
    if (!turn.capSpent) return this.#follow(turn, { ...task, used });

    // An agent may drop a prompt that no model has answered, and with its first prompt the whole session.
    const forgets = spec.harness.acp.forgets_cancelled_turn;
    if (opensSession && (forgets || !turn.modelAnswered)) lease.job.progress.session = undefined;
    const goOn = forgets ? startOver(task.prompt) : GO_ON;
    await askForRoom(this.#run, { ...task, used, next: turn.modelAnswered ? goOn : prompt }, turn.capSpent);
  }

  /** Stores what comes after a turn: another prompt, a wait, or the task's end. */
  async #follow(turn: TurnResult, task: Task): Promise<void> {
    const run = this.#run;
    const save = (next: Task) => run.log.commit([], { progress: { task: next } });
    // Half an answer is no success. The next call either fits or brings on the budget decision.
    if (turn.cutShort && !turn.modelFailure) return save({ ...task, next: GO_ON });
    checkEnding(turn);
    if (turn.unseenRefusals.length > 0 && task.explanations < MAX_EXPLANATIONS) {
      return save({
        ...task,
        next: explainRefusals(turn.unseenRefusals),
        explanations: task.explanations + 1,
      });
    }
    const { awaited } = run.lease.job.progress;
    if (awaited) return save({ ...task, wait: awaited, explanations: 0 });
    return run.log.commit(await run.inbox.closeCarried(), {
      progress: { task: undefined, output: this.message.text },
    });
  }

  async #openSession(recovering: boolean): Promise<AgentSession> {
    if (this.#session?.ended) await this.close();
    const { session, canLoad } = this.#run.lease.job.progress;
    if (!this.#session && session !== undefined && !canLoad) {
      const message = `The process of ${this.#run.spec.agent.name} has ended, and it cannot load a session. Start a new job.`;
      throw new JobFailure("HarnessExited", message);
    }
    return (this.#session ??= await AgentSession.open(this.#run, this.message).catch((error) => {
      if (!recovering || !(error instanceof HarnessError) || error.step !== "session/load") throw error;
      throw new JobFailure(
        "NodeLost",
        `The process that ran this job is gone, and its session could not be loaded. ${error.message}`,
      );
    }));
  }
}

// The proxy is the witness: many agents end a turn normally after their model has failed.
function checkEnding({ ending, modelFailure, lastCallRefused }: TurnResult): void {
  const goOn = "Go on with oz0 job send.";
  if (modelFailure) throw new JobFailure("ModelFailed", modelFailure.message);
  if (ending instanceof Error) {
    throw new JobFailure(
      "HarnessProtocol",
      `The agent answered the prompt with an error: ${ending.message}\n${goOn}`,
    );
  }
  if (ending === "max_tokens")
    throw new JobFailure("ModelFailed", `The model stopped at its limit of tokens. ${goOn}`);
  if (ending === "refusal") throw new JobFailure("ModelFailed", "The model declined the task. Reword it.");
  if (ending === "max_turn_requests") {
    throw new JobFailure("StepLimit", `The agent reached its own limit of model calls in a turn. ${goOn}`);
  }
  if (ending === "cancelled" && !lastCallRefused) {
    throw new JobFailure(
      "HarnessProtocol",
      `The agent cancelled its turn, which nobody had asked for. ${goOn}`,
    );
  }
}
