import type { Socket } from "node:net";
import type { CallFailure, ChargeEvent, ProxyEvent, RefusalEvent, Session } from "@oz0/llm-proxy";
import { createSessionKey, type Provider, toUsd } from "@oz0/llm-proxy/basics";
import type { Run } from "../run.ts";
import { accountOf, killedBy } from "../spend.ts";

interface Loaded {
  session: Session;
  accept(socket: Socket): void;
  close(): Promise<void>;
}

/** A session's way to its model. The proxy loads when it is first needed, so that it never delays a start. */
export class ModelAccess {
  readonly key = createSessionKey();
  /** Whether the provider has answered a call, so that the agent has a history to go on from. */
  answered = false;
  /** Whether the latest answer stopped at an output limit that was lowered to fit a cap. */
  cutShort = false;
  readonly #run: Run;
  readonly #provider: Provider;
  readonly #onCapSpent: (event: RefusalEvent) => void;
  #loading?: Promise<Loaded>;
  #closing?: Promise<void>;

  constructor(run: Run, provider: Provider, onCapSpent: (event: RefusalEvent) => void) {
    this.#run = run;
    this.#provider = provider;
    this.#onCapSpent = onCapSpent;
  }

  preload(): void {
    this.#load()
      .then(({ session }) => this.#closing ?? session.preload())
      .catch(this.#run.stop);
  }

  accept(socket: Socket): void {
    if (this.#closing) return void socket.destroy();
    socket.on("error", () => {});
    this.#load().then((proxy) => proxy.accept(socket), this.#run.stop);
  }

  /** Ends and charges the calls in flight. */
  async abortCalls(): Promise<void> {
    await (await this.#loading)?.session.abortCalls();
  }

  async takeLastFailure(): Promise<CallFailure | undefined> {
    const failure = (await this.#loading)?.session.takeLastFailure();
    if (failure?.type !== "failure" || failure.status !== 401) return failure;
    const { name, secret } = this.#run.spec.provider;
    const advice = secret
      ? `Check its key, which is the stored secret ${secret} or else that variable.`
      : `It was sent no key. Name one with: oz0 provider set ${name} --secret NAME`;
    return { ...failure, message: `${failure.message}\n${advice}` };
  }

  /** Kills the key, and resolves once every call is charged. */
  close(): Promise<void> {
    return (this.#closing ??= this.#loading?.then((proxy) => proxy.close()) ?? Promise.resolve());
  }

  #load(): Promise<Loaded> {
    return (this.#loading ??= this.#start());
  }

  async #start(): Promise<Loaded> {
    const [{ createProxy }, { createServer }] = await Promise.all([
      import("@oz0/llm-proxy"),
      import("node:http"),
    ]);
    const { spec, tenant } = this.#run;
    const proxy = createProxy({ ledger: tenant.store.ledger });
    const server = createServer(proxy.handle);
    const sockets = new Set<Socket>();
    const session = proxy.openSession({
      key: this.key,
      provider: this.#provider,
      format: spec.format,
      model: spec.model,
      otherModels: spec.harness.acp.models,
      providerTools: spec.agent.provider_tools,
      account: accountOf(this.#run),
      onEvent: (event) => this.#record(event),
    });
    return {
      session,
      accept(socket) {
        sockets.add(socket.once("close", () => sockets.delete(socket)));
        server.emit("connection", socket);
      },
      async close() {
        await proxy.close();
        for (const socket of sockets) socket.destroy();
      },
    };
  }

  async #record(event: ProxyEvent): Promise<void> {
    const { log, stop } = this.#run;
    if (event.type === "charge") return this.#recordCharge(event);
    const status = event.type === "failure" ? (event.status ?? null) : null;
    if (event.type === "refusal") {
      const { refusal } = event;
      if (refusal.refused === "kill-switch") return stop(killedBy(refusal.scope));
      if (refusal.refused === "budget" || refusal.refused === "quota") return this.#onCapSpent(event);
    }
    return log.add({ type: "model.failed", status, message: event.message });
  }

  #recordCharge(event: ChargeEvent): Promise<void> {
    this.answered = true;
    this.cutShort = event.cutShort;
    return this.#run.log.commit([
      {
        type: "model.call",
        model: event.model,
        input_tokens: event.inputTokens,
        output_tokens: event.outputTokens,
        cost_usd: event.nanoUsd === null ? null : toUsd(event.nanoUsd),
        estimated: event.estimated,
        duration_ms: event.durationMs,
      },
    ]);
  }
}
