import { Fault, HarnessError } from "../errors.ts";
import type { AgentExit, AgentProcess } from "../process/types.ts";
import type { SessionOptions } from "../types.ts";
import { defer, settlesWithin } from "../wait.ts";
import { Connection, type Reply } from "../wire/connection.ts";
import { collectDiagnostics } from "../wire/diagnostics.ts";
import { OpenRequests } from "../wire/open-requests.ts";
import { Inbox } from "./inbox.ts";

/** How long to wait for a pipe to end, or for the exit that follows. Only a stray process makes it pass. */
const lingerMs = 500;

/** The connection to one agent process, and the ways it ends. */
export class Link {
  readonly connection: Connection;
  readonly requests: OpenRequests;
  readonly inbox: Inbox;
  step = "initialize";
  state: "open" | "closing" | "ending" = "open";
  readonly #process: AgentProcess;
  readonly #diagnostics: ReturnType<typeof collectDiagnostics>;
  readonly #ended = defer<Error | undefined>();
  readonly #read: Promise<void>;
  readonly #gone: Promise<Fault>;
  #interrupt = () => {};
  #killed: Promise<unknown> | undefined;

  constructor(agent: AgentProcess, options: SessionOptions) {
    const fail = (error: unknown) => void this.end(error);
    this.#process = agent;
    this.#diagnostics = collectDiagnostics(agent.stderr, (text) => options.onDiagnostic?.(text));
    this.#diagnostics.drained.catch(fail);
    this.connection = new Connection(agent.stdin);
    this.requests = new OpenRequests(this.connection, fail);
    this.inbox = new Inbox(options, {
      connection: this.connection,
      requests: this.requests,
      diagnose: this.#diagnostics.add,
    });
    this.#read = this.connection.listen(agent.stdout, this.inbox).catch(fail);
    this.#gone = agent.exited.then(
      (exit) => this.#awaitRealAgent(exit),
      (error: Error) => new Fault(`could not be started: ${error.message}`, "HarnessExited"),
    );
    void this.#watch();
  }

  /** Resolves when no process is left, with the failure if there was one. */
  get ended(): Promise<Error | undefined> {
    return this.#ended.promise;
  }

  /** One at a time. Resolves to undefined if the link ends first. */
  request(method: string, params: object): Promise<Reply | undefined> {
    if (this.state !== "open") return Promise.resolve(undefined);
    this.step = method;
    return new Promise((resolve, reject) => {
      this.#interrupt = () => resolve(undefined);
      this.connection.request(method, params).then(resolve, reject);
    });
  }

  async close(graceMs: number): Promise<void> {
    if (this.state === "open") {
      this.state = "closing";
      this.requests.cancelling = true;
      this.requests.cancelAll();
      this.#process.beforeClose?.();
      this.#process.stdin.end();
      await settlesWithin(graceMs, this.#gone);
      await this.#kill();
      await settlesWithin(lingerMs, this.#read);
      await this.end();
    }
    await this.ended;
  }

  /** Stops all handlers and kills the agent. The first reason given stands. */
  async end(reason?: unknown): Promise<void> {
    if (this.state !== "ending") {
      this.state = "ending";
      const { step } = this;
      const { stdin, stdout, stderr, command = "unknown" } = this.#process;
      this.connection.stop();
      const killed = this.#kill();
      this.requests.cancelAll();
      this.#interrupt();
      await killed;
      if (reason instanceof Fault) {
        await settlesWithin(lingerMs, this.#diagnostics.drained);
        reason = new HarnessError(reason, { step, command, stderr: this.#diagnostics.tail() });
      }
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
      this.#ended.resolve(reason as Error | undefined);
    }
    await this.ended;
  }

  #kill(): Promise<unknown> {
    const kill = async () => this.#process.kill();
    return (this.#killed ??= kill().catch((error: Error) => {
      this.#diagnostics.add(`Could not end the agent: ${error.message}\n`);
    }));
  }

  /** A launcher may exit at once and leave the real agent on the pipes. */
  async #awaitRealAgent({ code, signal }: AgentExit): Promise<Fault> {
    if (code === 0 && this.step === "initialize") await this.#read;
    return new Fault(signal ? `was killed by ${signal}` : `exited with code ${code}`, "HarnessExited");
  }

  async #watch(): Promise<void> {
    await Promise.race([this.#gone, this.#read]);
    if (this.state !== "open") return;
    const exited = await settlesWithin(lingerMs, this.#gone);
    await this.#kill();
    // What the agent said before it died still counts, however slowly it is handled.
    while (!(await settlesWithin(lingerMs, this.#read)) && this.connection.paused && this.state === "open");
    if (this.state !== "open") return;
    await this.end(exited ? await this.#gone : new Fault("closed its output", "HarnessExited"));
  }
}
