import type { IncomingMessage, ServerResponse } from "node:http";
import { Call } from "./call/call.ts";
import { Rejection, sendRejection } from "./call/rejection.ts";
import { serveCall } from "./call/serve-call.ts";
import { guessFormat } from "./formats/formats.ts";
import type { Ledger } from "./ledger.ts";
import { createMemoryLedger } from "./memory-ledger.ts";
import { OpenSession, type Session, type SessionOptions } from "./session.ts";
import { createNetwork } from "./upstream/network.ts";

export interface ProxyOptions {
  /** By default an in-memory ledger with no caps. */
  readonly ledger?: Ledger | undefined;
  /** Where `HTTPS_PROXY`, `NO_PROXY`, `NODE_EXTRA_CA_CERTS` and the like are read. By default `process.env`. */
  readonly env?: NodeJS.ProcessEnv | undefined;
}

export interface LlmProxy {
  /** A request listener for `node:http`. It tells sessions apart by their keys, so any number of servers may share it. */
  readonly handle: (request: IncomingMessage, response: ServerResponse) => void;
  /** Throws if the provider does not speak the format, or its base URL, key or prices are not usable. */
  openSession(options: SessionOptions): Session;
  /** Closes every session and the connections to providers. */
  close(): Promise<void>;
}

export function createProxy({
  ledger = createMemoryLedger(),
  env = process.env,
}: ProxyOptions = {}): LlmProxy {
  const sessions = new Map<string, OpenSession>();
  const network = createNetwork(env);

  return {
    handle(request, response) {
      const session = sessions.get(readKey(request));
      if (!session) {
        const rejection = new Rejection("unknown-key", "This key belongs to no open session.");
        sendRejection(response, guessFormat(request), rejection);
        return;
      }
      // Not every server sets this, and without it a chunk can wait 40 ms for an acknowledgement.
      request.socket.setNoDelay(true);
      const call = new Call(session, request, response);
      session.calls.set(
        call,
        serveCall(call).then(() => void session.calls.delete(call)),
      );
    },

    openSession(options) {
      if (options.key !== undefined && (options.key === "" || sessions.has(options.key))) {
        throw new Error("Each session needs a key of its own. Make one with createSessionKey().");
      }
      const session: OpenSession = new OpenSession(options, ledger, network, () => {
        if (sessions.get(session.key) === session) sessions.delete(session.key);
      });
      sessions.set(session.key, session);
      return session;
    },

    async close() {
      await Promise.all([...sessions.values()].map((session) => session.close()));
      await network.close();
    },
  };
}

function readKey({ headers }: IncomingMessage): string {
  const key =
    headers["x-api-key"] || headers["x-goog-api-key"] || headers.authorization?.replace(/^bearer +/i, "");
  return typeof key === "string" ? key : "";
}
