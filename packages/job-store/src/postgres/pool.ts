import { Connection } from "./connection.ts";
import type { Server } from "./server.ts";

const MOST_CONNECTIONS = 4;
const IDLE_MS = 10_000;

/** A place for one connection. Its number and its count of transactions outlast the connections in it. */
export class Slot {
  readonly name: string;
  serial = 0;
  readonly #server: Server;
  #connection?: Connection;

  constructor(server: Server, index: number) {
    this.#server = server;
    this.name = `${server.client} ${index}`;
  }

  /** Runs `work` on a sound connection. */
  async use<T>(work: (connection: Connection) => Promise<T>, { slow = false } = {}): Promise<T> {
    if (!this.#connection || this.#connection.broken) this.#connection = await Connection.open(this.#server);
    const connection = this.#connection;
    connection.keepProcessAlive(true);
    try {
      return await (slow
        ? work(connection)
        : connection.within(this.#server.expiryMs / 2, () => work(connection)));
    } finally {
      connection.keepProcessAlive(false);
    }
  }

  disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/** Unlike the driver's pool, it lets an operation keep its slot while it reconnects. */
export class Pool {
  readonly slots: Slot[];
  readonly #free: Slot[];
  readonly #waiting: ((slot: Slot) => void)[] = [];
  readonly #trimming: NodeJS.Timeout;

  constructor(server: Server) {
    this.slots = Array.from({ length: MOST_CONNECTIONS }, (_, index) => new Slot(server, index));
    this.#free = [...this.slots];
    this.#trimming = setInterval(() => {
      for (const slot of this.#free.slice(0, -1)) slot.disconnect();
    }, IDLE_MS).unref();
  }

  async borrow<T>(work: (slot: Slot) => Promise<T>): Promise<T> {
    const slot = this.#free.pop() ?? (await new Promise<Slot>((resolve) => this.#waiting.push(resolve)));
    try {
      return await work(slot);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(slot);
      else this.#free.push(slot);
    }
  }

  close(): void {
    clearInterval(this.#trimming);
    for (const slot of this.slots) slot.disconnect();
  }
}
