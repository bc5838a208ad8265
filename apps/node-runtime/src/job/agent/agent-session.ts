import { type Handlers, openSession, PromptError, type Session } from "@oz0/acp-client";
import type { CallFailure, RefusalEvent } from "@oz0/llm-proxy";
import type { Provider } from "@oz0/llm-proxy/basics";
import type { Gate, TurnEnd } from "@oz0/permission-engine";
import { expandJson, sessionMode } from "@oz0/plugin-manifest/light";
import { version } from "../../version.ts";
import type { AskChannel } from "./ask-channel.ts";
import { CallTrace } from "../calls/call-trace.ts";
import { clientServices } from "./client-services.ts";
import type { Confinement } from "./confinement.ts";
import { JobCancelled, JobFailure } from "../failure.ts";
import type { FinalMessage } from "../conversation/final-message.ts";
import { prepareLaunch } from "./launch-agent.ts";
import { noteTemporary } from "./note-temporary.ts";
import { ModelAccess } from "./model-access.ts";
import { openGate } from "../calls/open-gate.ts";
import { asPlainText } from "../conversation/prompts.ts";
import { recordEvents } from "./record-events.ts";
import type { Run } from "../run.ts";
import type { SessionTools } from "../tools/session-tools.ts";
import { withKey } from "../secrets.ts";

// An agent that comes as a package is slow to start, which leaves time to load the proxy. Any sooner, that would take
// a core from the agent and from the opening of its ports.
const PRELOAD_AFTER_MS = 60;
const START_TIMEOUT_MS = 60_000;

export const CANCEL_IGNORED =
  "The agent did not end its turn when it was cancelled, so its process was ended.";

export interface TurnResult extends TurnEnd {
  /** The agent's stop reason, or its error. */
  ending: string | PromptError;
  /** The refusal that ended the turn. */
  capSpent?: RefusalEvent;
  modelFailure?: CallFailure;
  modelAnswered: boolean;
  /** The last answer stopped where a cap's room ended. */
  cutShort: boolean;
}

/** One process of the agent, wired to the gate, the proxy and the log. */
export class AgentSession {
  readonly #run: Run;
  readonly #message: FinalMessage;
  readonly #trace: CallTrace;
  readonly #model: ModelAccess;
  #gate!: Gate;
  #ask?: AskChannel;
  #tools?: SessionTools;
  #confinement?: Confinement;
  #session?: Session;
  #capSpent?: RefusalEvent;
  #ended = false;

  /** Starts the agent, in the job's earlier session if it has one. */
  static async open(run: Run, message: FinalMessage): Promise<AgentSession> {
    const opened = new AgentSession(run, message, await withKey(run.tenant, run.spec.provider));
    try {
      await opened.#start();
      return opened;
    } catch (error) {
      await opened.close();
      throw error;
    }
  }

  private constructor(run: Run, message: FinalMessage, provider: Provider) {
    this.#run = run;
    this.#message = message;
    this.#trace = new CallTrace(run.log);
    this.#model = new ModelAccess(run, provider, (event) => this.#endTurnAtCap(event));
  }

  get id(): string {
    return this.#session!.id;
  }

  get canLoad(): boolean {
    return this.#session!.agent.agentCapabilities?.loadSession === true;
  }

  get ended(): boolean {
    return this.#ended;
  }

  async turn(prompt: string): Promise<TurnResult> {
    this.#run.stopped.throwIfAborted();
    this.#capSpent = undefined;
    this.#model.answered = this.#model.cutShort = false;
    this.#message.complete();
    this.#gate.beginTurn();
    const ending = await this.#session!.prompt(asPlainText(prompt)).then(
      (turn) => turn.stopReason,
      (error: Error) => error,
    );
    const end = this.#gate.endTurn();
    await this.#tools?.endTurn();
    this.#trace.endTurn();
    this.#run.stopped.throwIfAborted();
    if (ending instanceof Error && !(ending instanceof PromptError)) throw await this.#explainExit(ending);
    const modelFailure = await this.#model.takeLastFailure();
    const { answered: modelAnswered, cutShort } = this.#model;
    return { ...end, ending, capSpent: this.#capSpent, modelFailure, modelAnswered, cutShort };
  }

  /** Hands the turn's commits to the user while the session stays open. */
  async settle(): Promise<void> {
    await this.#confinement?.endTurn();
  }

  async close(): Promise<void> {
    this.#run.stopped.removeEventListener("abort", this.#stop);
    try {
      await Promise.all([this.#session?.close(), this.#model.close(), this.#tools?.close()]);
    } finally {
      this.#ask?.close();
      await this.#confinement?.close();
    }
  }

  async #start(): Promise<void> {
    const run = this.#run;
    const { agent, harness, workdir, model, provider } = run.spec;
    const gate = (this.#gate = await openGate(run, this.#trace, () => void this.#session?.kill()));
    if (harness.acp.calls?.pre_tool_hook)
      this.#ask = await (await import("./ask-channel.ts")).openAskChannel(gate);
    if (agent.tools.length > 0)
      this.#tools = await (
        await import("../tools/session-tools.ts")
      ).openSessionTools(run, gate, this.#trace);
    if (this.#ask) noteTemporary(run, "ask", this.#ask.folder);
    if (this.#tools) noteTemporary(run, "tools", this.#tools.folder);
    const { confinement, placeholders, spawn } = await prepareLaunch(
      run,
      this.#model,
      this.#ask,
      this.#tools,
    );
    this.#confinement = confinement;
    const handlers: Handlers = {
      ...clientServices(confinement, gate, this.#trace, harness.acp),
      onEvent: recordEvents(run, gate, this.#trace, this.#message),
      onPermission: (request) => {
        this.#trace.expectResult(request.call.toolCallId);
        return gate.permission(request.call, request);
      },
    };

    const preload = placeholders.install && setTimeout(() => this.#model.preload(), PRELOAD_AFTER_MS);
    run.stopped.addEventListener("abort", this.#stop);
    this.#session = await openSession({
      ...handlers,
      ...this.#tools?.sessionOptions,
      agent: spawn(),
      cwd: workdir,
      load: run.lease.job.progress.session,
      meta: harness.acp.meta && expandJson(harness.acp.meta, placeholders),
      auth: harness.acp.auth,
      mode: sessionMode(agent, harness),
      config: agent.harness.config,
      model: { name: model, provider: provider.name },
      clientInfo: { name: "oz0", version },
      startTimeoutMs: Math.min(agent.limits.timeout ?? Infinity, START_TIMEOUT_MS),
      signal: run.stopped,
    }).finally(() => clearTimeout(preload));
    void this.#session.ended.then(() => (this.#ended = true));
  }

  // Agents differ in how they take a refused call, and some go silent, so the turn is ended for them.
  #endTurnAtCap(event: RefusalEvent): void {
    if (this.#capSpent) return;
    this.#capSpent = event;
    this.#gate.cancel();
    void this.#session?.cancelTurn().then((alive) => (this.#ended ||= !alive));
  }

  async #explainExit(error: Error): Promise<Error> {
    const failure = await this.#model.takeLastFailure();
    return failure ? new JobFailure("ModelFailed", `${failure.message}\n${error.message}`) : error;
  }

  // The session cancels itself on this signal. Some agents heed that only once their model call has ended.
  readonly #stop = (): void => {
    this.#gate.cancel();
    // There is no time to ask: another process may be about to start this job's agent.
    if (this.#run.lease.lost.aborted) void this.#session?.kill();
    if (this.#run.stopped.reason instanceof JobCancelled && !this.#ended) {
      void this.#session?.cancelTurn().then((alive) => {
        if (!alive) void this.#run.log.add({ type: "notice", text: CANCEL_IGNORED });
      });
    }
    setImmediate(() => void this.#model.close().catch(this.#run.stop));
  };
}
