import { AgentSession, type TurnResult } from "./agent-session.ts";
import { JobFailure } from "./failure.ts";
import { FinalMessage } from "./final-message.ts";
import { explainRefusals, GO_ON, startOver, withInstructions } from "./prompts.ts";
import type { Run } from "./run.ts";
import { waitForRoom } from "./spend.ts";

const MAX_EXPLANATIONS = 3;

/** Takes a person's prompts through as many turns, and processes of the agent, as each needs. */
export class Conversation {
  readonly message = new FinalMessage();
  readonly #run: Run;
  #session?: AgentSession;

  constructor(run: Run) {
    this.#run = run;
  }

  /** `signal` is the stored row that held the prompt. */
  async answer(text: string, signal: number): Promise<void> {
    const { lease, log, limits, spec } = this.#run;
    const session = await this.#openSession();
    const prompt = lease.job.progress.session === undefined ? withInstructions(spec, text) : text;
    await log.commit([{ type: "prompt", text, by: "person" }], {
      consumed: [signal],
      progress: { session: session.id, canLoad: session.canLoad },
    });
    await limits.enforce(() => this.#work(prompt));
  }

  async close(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.close();
  }

  async #work(task: string): Promise<void> {
    let prompt = task;
    for (let explanations = 0; ;) {
      const session = await this.#openSession();
      const turn = await session.turn(prompt);
      if (turn.capSpent) {
        // An agent may drop a prompt that no model has answered.
        if (turn.modelAnswered)
          prompt = this.#run.spec.harness.acp.forgets_cancelled_turn ? startOver(task) : GO_ON;
        await session.settle();
        await waitForRoom(this.#run, turn.capSpent);
      } else if (turn.cutShort && !turn.modelFailure) {
        // Half an answer is no success. The next call either fits or brings on the budget decision.
        prompt = GO_ON;
      } else {
        checkEnding(turn);
        if (turn.unseenRefusals.length === 0 || explanations++ === MAX_EXPLANATIONS) return;
        prompt = explainRefusals(turn.unseenRefusals);
      }
      await this.#run.log.commit([{ type: "prompt", text: prompt, by: "runtime" }]);
    }
  }

  async #openSession(): Promise<AgentSession> {
    if (this.#session?.ended) await this.close();
    const { session, canLoad } = this.#run.lease.job.progress;
    if (!this.#session && session !== undefined && !canLoad) {
      const message = `The process of ${this.#run.spec.agent.name} has ended, and it cannot load a session. Start a new job.`;
      throw new JobFailure("HarnessExited", message);
    }
    return (this.#session ??= await AgentSession.open(this.#run, this.message));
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
