import type { QueryResult } from "kysely";
import { closedError } from "../errors.ts";
import { Connection, type Statement } from "./connection.ts";
import type { Server } from "./server.ts";

/** The connection for heartbeats and notifications, which must never queue behind a transaction. */
export class Control {
  /** Gets each new connection before it is used. */
  onConnect: (connection: Connection) => void = () => {};
  readonly #server: Server;
  #opening?: Promise<Connection>;
  #current?: Connection;
  #pending = 0;
  #closed = false;

  constructor(server: Server) {
    this.#server = server;
  }

  /** The statement may run more than once. */
  execute<Row>(statement: Statement): Promise<QueryResult<Row>> {
    return this.#server.retry(() => this.executeOnce(statement));
  }

  async executeOnce<Row>(statement: Statement): Promise<QueryResult<Row>> {
    const connection = await this.#connect();
    this.#pending++;
    connection.keepProcessAlive(true);
    try {
      return await connection.within(this.#server.expiryMs / 4, () => connection.execute<Row>(statement));
    } finally {
      if (--this.#pending === 0) this.#current?.keepProcessAlive(false);
    }
  }

  close(): void {
    this.#closed = true;
    this.#current?.close();
  }

  async #connect(): Promise<Connection> {
    if (this.#closed) throw closedError();
    if (this.#current && !this.#current.broken) return this.#current;
    return (this.#opening ??= this.#open().finally(() => (this.#opening = undefined)));
  }

  async #open(): Promise<Connection> {
    this.#current = await Connection.open(this.#server);
    if (this.#closed) this.#current.close();
    else this.onConnect(this.#current);
    return this.#current;
  }
}
