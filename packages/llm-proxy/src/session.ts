import picomatch from "picomatch";
import type { Call } from "./call/call.ts";
import { Rejection, rejectionOf } from "./call/rejection.ts";
import type { CallFailure, ProxyEvent } from "./events.ts";
import type { FormatName } from "./format-names.ts";
import type { Format } from "./formats/format.ts";
import { formats } from "./formats/formats.ts";
import type { Account, Ledger } from "./ledger.ts";
import { findTariff } from "./metering/prices.ts";
import { RecentRequests } from "./metering/recent-requests.ts";
import type { Provider } from "./provider.ts";
import { createSessionKey } from "./session-key.ts";
import type { Network } from "./upstream/network.ts";
import { createUpstream, type Upstream } from "./upstream/upstream.ts";

export interface SessionOptions {
  readonly provider: Provider;
  /** The one API whose routes the key reaches. */
  readonly format: FormatName;
  readonly model: string;
  /** Globs of other models that the agent may call. */
  readonly otherModels?: readonly string[] | undefined;
  /** Globs of tools that may run at the provider, by their type in the API: `web_search*`, `mcp`, `googleSearch`. */
  readonly providerTools?: readonly string[] | undefined;
  readonly account: Account;
  /** From `createSessionKey`, if the agent got its key before the proxy had loaded. */
  readonly key?: string | undefined;
  /** The call waits for this, so do not await the session's `abortCalls` or `close` inside it. */
  readonly onEvent?: ((event: ProxyEvent) => unknown) | undefined;
}

export interface Session {
  /** The agent's API key. Its base URL is `baseUrlFor(origin, format)`. */
  readonly key: string;
  /** While this is above zero, a silent agent is waiting for its model or for room under a cap. */
  readonly callsInFlight: number;
  /** Loads what the first call would wait for, without connecting. That call reports any failure. */
  preload(): Promise<void>;
  /** Why the last model call to end failed, side calls apart. Reading clears it, so read it at the end of each turn. */
  takeLastFailure(): CallFailure | undefined;
  /** Ends the calls in flight and resolves once they are charged. The key goes on working. */
  abortCalls(): Promise<void>;
  /** Kills the key at once, then does as `abortCalls`. */
  close(): Promise<void>;
}

const MAX_OWNED_IDS = 10_000;

/** A session as its calls see it. */
export class OpenSession implements Session {
  readonly key: string;
  readonly options: SessionOptions;
  readonly format: Format;
  readonly ledger: Ledger;
  readonly upstream: Upstream;
  readonly isOtherModel: (model: string) => boolean;
  readonly allowsTool: (tool: string) => boolean;
  readonly calls = new Map<Call, Promise<void>>();
  /** What this session has stored at the provider, by id, with the most tokens that each can add to a request. */
  readonly owned = new Map<string, number>();
  readonly recent = new RecentRequests();
  /** Bytes of requests that have been read and not yet forwarded. */
  heldBytes = 0;
  #lastFailure: CallFailure | undefined;
  #hadMainCall = false;
  readonly #release: () => void;
  #killReported = false;

  constructor(options: SessionOptions, ledger: Ledger, network: Network, forget: () => void) {
    const { provider, format } = options;
    if (!provider.formats.includes(format)) {
      throw new Error(`Provider ${provider.name} speaks ${provider.formats.join(", ")}, not ${format}.`);
    }
    this.key = options.key ?? createSessionKey();
    this.options = options;
    this.format = formats[format];
    this.ledger = ledger;
    this.upstream = createUpstream(provider, this.format, network);
    this.isOtherModel = matchAny(options.otherModels);
    this.allowsTool = matchAny(options.providerTools);
    const stopWatching = ledger.watchKillSwitch(options.account, (refusal) =>
      this.#kill(rejectionOf(refusal)),
    );
    this.#release = () => {
      stopWatching();
      forget();
    };
  }

  get callsInFlight(): number {
    return this.calls.size;
  }

  async preload(): Promise<void> {
    await Promise.allSettled([
      findTariff(this.options.provider, this.options.model),
      this.upstream.dispatcher(),
    ]);
  }

  takeLastFailure(): CallFailure | undefined {
    const failure = this.#lastFailure;
    this.#lastFailure = undefined;
    this.#hadMainCall = false;
    return failure;
  }

  /** A side call neither fails a turn that the model has answered, nor makes good one that it has failed. */
  noteEnding({ isSide }: Call, failure: CallFailure | undefined): void {
    if (isSide && this.#hadMainCall) return;
    this.#hadMainCall ||= !isSide;
    this.#lastFailure = failure;
  }

  async abortCalls(): Promise<void> {
    for (const call of this.calls.keys()) call.abort(new Rejection("forbidden", "The call was cancelled."));
    await Promise.all(this.calls.values());
  }

  close(): Promise<void> {
    this.#release();
    return this.abortCalls();
  }

  own(id: string, tokens: number): void {
    this.owned.set(id, tokens);
    if (this.owned.size > MAX_OWNED_IDS) this.owned.delete(this.owned.keys().next().value!);
  }

  /** Tells the listener of a failure. A listener that throws cannot make it worse. */
  async report(failure: CallFailure): Promise<void> {
    try {
      await this.options.onEvent?.(failure);
    } catch (error) {
      process.emitWarning(`A listener of the model proxy failed: ${String(error)}`);
    }
  }

  #kill(rejection: Rejection): void {
    for (const call of this.calls.keys()) call.abort(rejection);
    if (this.calls.size === 0 && !this.#killReported) void this.report(rejection.event!);
    this.#killReported = true;
  }
}

function matchAny(globs: readonly string[] = []): (name: string) => boolean {
  // These are names, not paths: with `bash`, a star also matches the slash in "openai/gpt-5".
  return globs.length === 0 ? () => false : picomatch([...globs], { bash: true, dot: true });
}
