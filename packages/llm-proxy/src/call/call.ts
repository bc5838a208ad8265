import type { IncomingMessage, ServerResponse } from "node:http";
import type { OpenSession } from "../session.ts";
import { Rejection } from "./rejection.ts";

/** One request from an agent, from its first byte until it is settled. */
export class Call {
  readonly session: OpenSession;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** It offers no tools and is for another model than the session's, as when an agent has a title written. */
  isSide = false;
  abortedBy: Rejection | undefined;
  /** Stops the step that the call is in. It is cheaper than a listener on `signal`. */
  onAbort: ((reason: Rejection) => void) | undefined;
  readonly #controller = new AbortController();
  #heldBytes = 0;

  constructor(session: OpenSession, request: IncomingMessage, response: ServerResponse) {
    this.session = session;
    this.request = request;
    this.response = response;
    response.on("close", () => {
      if (!response.writableFinished) this.abort(new Rejection("forbidden", "The agent dropped the call."));
    });
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: Rejection): void {
    if (this.abortedBy) return;
    this.abortedBy = reason;
    this.#controller.abort(reason);
    this.onAbort?.(reason);
  }

  /** Counts request bytes towards what the session keeps in memory. */
  hold(bytes: number): void {
    this.#heldBytes += bytes;
    this.session.heldBytes += bytes;
  }

  releaseHeld(): void {
    this.hold(-this.#heldBytes);
  }
}
