import { createHash } from "node:crypto";
import type { Socket } from "node:net";
import type { CompiledQuery, QueryResult } from "kysely";
import { Client } from "pg";
import { StoreError } from "../errors.ts";
import { encodeParameters } from "../text.ts";
import { classify, Disconnected, type Server, toDisconnected } from "./server.ts";

const MOST_PREPARED = 500;
const LONGEST_PREPARED = 4000;

const SET_ALL = "select set_config(key, value, false) from json_each_text($1)";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/** Statements are sent without waiting for earlier answers, and those of one tick share a packet. */
export class Connection {
  readonly client: Client;
  readonly #prepared = new Map<string, string>();
  #failure?: Error;

  static async open(server: Server): Promise<Connection> {
    const connection = new Connection(new Client(server.config));
    try {
      await connection.client.connect();
      await connection.within(server.expiryMs, () => connection.execute(raw(SET_ALL, server.settings)));
      return connection;
    } catch (error) {
      connection.destroy();
      throw error instanceof StoreError ? error : toDisconnected(error as Error);
    }
  }

  constructor(client: Client) {
    this.client = client;
    client.on("error", (error) => this.destroy(error));
  }

  get broken(): boolean {
    return this.#failure !== undefined;
  }

  async execute<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
    const { stream } = this.client.connection;
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    const values = encodeParameters(parameters);
    try {
      const { rows, rowCount } = await this.client.query({ text: sql, values, name: this.#name(sql) });
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (cause) {
      const error = classify(this.#failure ?? (cause as Error));
      if (error instanceof Disconnected) this.destroy(error);
      throw error;
    }
  }

  /** A server that has vanished sends no error, so silence counts as one. */
  async within<T>(limitMs: number, work: () => Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.destroy(new Error("it does not answer")), limitMs);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }

  keepProcessAlive(keep: boolean): void {
    const socket = this.client.connection.stream as Socket;
    if (keep) socket.ref();
    else socket.unref();
  }

  destroy(reason = new Error("the connection was closed")): void {
    this.#failure ??= toDisconnected(reason);
    this.client.connection.stream.destroy();
  }

  /** Says goodbye, so that the server logs no error, but waits for no answer. */
  close(): void {
    this.keepProcessAlive(false);
    void this.client.end();
  }

  #name(sql: string): string | undefined {
    if (
      !this.#prepared.has(sql) &&
      this.#prepared.size < MOST_PREPARED &&
      sql.length < LONGEST_PREPARED &&
      /^(select|insert|update|delete|with)/.test(sql)
    )
      // A pooler that swaps sessions must never be able to run another client's statement under this name.
      this.#prepared.set(sql, createHash("sha256").update(sql).digest("base64url"));
    return this.#prepared.get(sql);
  }
}

export function raw(sql: string, ...parameters: unknown[]): Statement {
  return { sql, parameters };
}
