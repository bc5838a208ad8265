import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Connection, raw, type Statement } from "./connection.ts";
import type { Control } from "./control.ts";
import type { Server } from "./server.ts";

const CHECKS_PER_EXPIRY = 6;

/** LISTEN and NOTIFY, with a channel for each topic, so that a process hears only of what it watches. */
export class Notifications {
  readonly #server: Server;
  readonly #control: Control;
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #unsent = new Set<string>();
  #sent: Promise<void> = Promise.resolve();
  #check?: NodeJS.Timeout;

  constructor(server: Server, control: Control) {
    this.#server = server;
    this.#control = control;
    control.onConnect = (connection) => this.#listenOn(connection);
  }

  notify(topic: string): void {
    const channel = toChannel(topic);
    if (this.#unsent.size === 0) this.#sent = this.#sent.then(() => this.#send());
    this.#unsent.add(channel);
    this.#wake(channel);
  }

  watch(topic: string, listener: () => void): () => void {
    const channel = toChannel(topic);
    if (!this.#listeners.has(channel)) {
      this.#listeners.set(channel, new Set());
      // What changed before the server began to listen would go unheard.
      void this.#execute(raw(`listen ${channel}`)).then(() => this.#wake(channel));
    }
    const listeners = this.#listeners.get(channel)!.add(listener);
    this.#check ??= setInterval(() => this.#checkAll(), this.#server.expiryMs / CHECKS_PER_EXPIRY);
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0 || !this.#listeners.delete(channel)) return;
      // Once only: a new connection does not listen anyway, and a retry could undo a later `listen`.
      this.#control.executeOnce(raw(`unlisten ${channel}`)).catch(() => {});
      if (this.#listeners.size === 0) this.#stopChecking();
    };
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    this.#stopChecking();
    await this.#sent;
  }

  #listenOn(connection: Connection): void {
    connection.client.on("notification", ({ channel, payload }) => {
      if (payload !== this.#server.client) this.#wake(channel);
    });
    connection.client.once("end", () => this.#reconnect());
    for (const channel of this.#listeners.keys()) {
      connection.execute(raw(`listen ${channel}`)).then(
        () => this.#wake(channel),
        () => connection.destroy(),
      );
    }
  }

  #reconnect(): void {
    if (this.#listeners.size > 0) void this.#execute(raw("select"));
  }

  /** A writer may die between its commit and its notification, and a connection may die in silence. */
  #checkAll(): void {
    this.#control.executeOnce(raw("select")).then(
      () => [...this.#listeners.keys()].forEach((channel) => this.#wake(channel)),
      () => {},
    );
  }

  async #send(): Promise<void> {
    await nextTurn();
    const channels = [...this.#unsent];
    this.#unsent.clear();
    await this.#execute(raw("select pg_notify(unnest($1::text[]), $2)", channels, this.#server.client));
  }

  // The periodic check makes up for what fails here.
  async #execute(statement: Statement): Promise<void> {
    await this.#control.execute(statement).catch(() => {});
  }

  #wake(channel: string): void {
    for (const listener of this.#listeners.get(channel) ?? []) listener();
  }

  #stopChecking(): void {
    clearInterval(this.#check);
    this.#check = undefined;
  }
}

/** A channel is a short identifier, and a topic is any text. */
function toChannel(topic: string): string {
  return `oz0_${createHash("sha256").update(topic).digest("hex").slice(0, 32)}`;
}
