import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type ClientConfig, DatabaseError, TypeOverrides, types } from "pg";
import { StoreError } from "../errors.ts";
import { decodeText } from "../text.ts";

const LONGEST_PAUSE_MS = 250;

/** The connection failed, so the statement may or may not have run. */
export class Disconnected extends Error {}

/** One process's view of a PostgreSQL server: how to connect to it, and how long to wait for it. */
export class Server {
  /** Marks this process's connections in `pg_stat_activity`. */
  readonly client = `oz0 ${process.pid}-${randomUUID()}`;
  /** The server and database, without credentials. */
  readonly label: string;
  readonly config: ClientConfig;
  /** For each session. Not sent at start-up, where a pooler refuses them and the URL overrides them. */
  readonly settings: Record<string, string | number>;
  readonly expiryMs: number;
  /** Off while the store opens and closes, when someone waits to hear of a failure. */
  patient = false;
  #downSince?: number;

  constructor(url: string, expiryMs: number) {
    this.label = describe(url);
    this.expiryMs = expiryMs;
    this.config = {
      connectionString: verifyAnyTls(url),
      pipeline: true,
      keepAlive: true,
      types: createParsers(),
      connectionTimeoutMillis: Math.max(2000, expiryMs / 5),
    };
    this.settings = {
      application_name: this.client,
      // A paused process must not keep its locks.
      idle_in_transaction_session_timeout: Math.ceil(expiryMs / 4),
      // The store keeps its own time limits, and a role's would turn a wait into a failure.
      statement_timeout: 0,
      lock_timeout: 0,
      default_transaction_isolation: "read committed",
      // A scan of a table, however small, makes a serializable transaction conflict with all who write to it.
      enable_seqscan: "off",
      jit: "off",
    };
  }

  /** Repeats `attempt` after a conflict with another transaction, and through an outage shorter than the expiry. */
  async retry<T>(attempt: () => Promise<T>): Promise<T> {
    let failingSince: number | undefined;
    for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      try {
        const result = await attempt();
        this.#downSince = undefined;
        return result;
      } catch (error) {
        if (error instanceof Disconnected) {
          failingSince ??= this.#downSince ??= performance.now();
          if (!this.patient || performance.now() - failingSince > this.expiryMs) {
            const problem = `The store at ${this.label} cannot be reached: ${error.message}`;
            const advice = /certificate/.test(error.message)
              ? "Name its authority in the database URL, with sslrootcert=FILE."
              : "Check the server and the database URL.";
            throw new StoreError("Unreachable", `${problem}. ${advice}`);
          }
        } else if (!isConflict(error)) throw error;
      }
      await sleep(Math.random() * pauseMs);
    }
  }
}

/** Tells a failure of the connection from the server's verdict on a statement. */
export function classify(error: Error): Error {
  // A prepared statement that is there already, or is gone.
  if (error instanceof DatabaseError && (error.code === "42P05" || error.code === "26000")) {
    const advice = "Connect to PostgreSQL directly, or through a pooler in session mode.";
    return new StoreError("Unusable", `The store's connection is being shared with other clients. ${advice}`);
  }
  // Connection exceptions, shutdowns, the idle timeout, and a primary that has become a standby.
  const lost = !(error instanceof DatabaseError) || /^(08|57P|25P03|25006)/.test(error.code ?? "");
  return lost ? toDisconnected(error) : error;
}

export function toDisconnected(error: NodeJS.ErrnoException): Disconnected {
  // Failing on every address of a host gives an error with no message.
  return new Disconnected(error.message || error.code);
}

function isConflict(error: unknown): boolean {
  return error instanceof DatabaseError && (error.code === "40001" || error.code === "40P01");
}

function describe(text: string): string {
  const url = URL.canParse(text) && isWellEscaped(text) ? new URL(text) : undefined;
  // An unescaped / ? or # in a password would make parts of it pass for the host and the database.
  const misread = url && (url.hash !== "" || `${url.pathname}${url.search}`.includes("@"));
  if (!url || misread || !/^postgres(ql)?:$/.test(url.protocol)) {
    throw new StoreError(
      "Unusable",
      "The database URL must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any of / ? # @ % in the password percent-encoded.",
    );
  }
  return `${url.host || (url.searchParams.get("host") ?? "localhost")}${url.pathname}`;
}

function isWellEscaped(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** The driver takes these modes for `verify-full` too, but with a long warning, and plans to stop verifying. */
function verifyAnyTls(text: string): string {
  const url = new URL(text);
  const { searchParams } = url;
  const lax = ["prefer", "require", "verify-ca"].includes(searchParams.get("sslmode") ?? "");
  if (lax && searchParams.get("uselibpqcompat") !== "true") searchParams.set("sslmode", "verify-full");
  return url.href;
}

function createParsers(): TypeOverrides {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  parsers.setTypeParser(types.builtins.NUMERIC, Number);
  parsers.setTypeParser(types.builtins.TEXT, decodeText);
  return parsers;
}
