import { type FSWatcher, watch } from "node:fs";

const POLL_MS = 25;
/** A second. Closing a file watch is slow in Linux, so a short command should never open one. */
const QUIET_POLLS_BEFORE_REST = 40;
/** For a file system that tells of no writes. */
const RESTING_POLL_MS = 2000;

/**
 * Wakes watchers for this process's writes by topic, and for other processes' by polling a counter. While the store is
 * quiet the polls rest, until the file system tells of a write to the write-ahead log. That comes just before the
 * commit can be seen, so it only starts the polls again.
 */
export class Changes {
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #writeAheadLog: string;
  readonly #readVersion: () => unknown;
  #version: unknown;
  #quietPolls = 0;
  #timer?: NodeJS.Timeout;
  #alarm?: FSWatcher;

  constructor(writeAheadLog: string, readVersion: () => unknown) {
    this.#writeAheadLog = writeAheadLog;
    this.#readVersion = readVersion;
  }

  notify(topic: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }

  watch(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    if (!this.#timer) {
      this.#version = this.#readVersion();
      this.#pollOften();
    }
    return () => {
      if (!listeners.delete(listener)) return;
      if (listeners.size === 0) this.#listeners.delete(topic);
      if (this.#listeners.size === 0) this.close();
    };
  }

  close(): void {
    clearInterval(this.#timer);
    this.#alarm?.close();
    this.#timer = this.#alarm = undefined;
  }

  #pollOften(): void {
    this.close();
    this.#quietPolls = 0;
    this.#timer = setInterval(() => this.#poll(), POLL_MS);
  }

  #poll(): void {
    const version = this.#readVersion();
    if (version === this.#version) return this.#quietDown();
    this.#version = version;
    this.#pollOften();
    for (const topic of this.#listeners.keys()) this.notify(topic);
  }

  // The alarm is set well before the rest, as a commit that has been written by then sets off none.
  #quietDown(): void {
    this.#quietPolls++;
    if (this.#quietPolls === QUIET_POLLS_BEFORE_REST) this.#setAlarm();
    if (this.#quietPolls !== 2 * QUIET_POLLS_BEFORE_REST || !this.#alarm) return;
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#poll(), RESTING_POLL_MS);
  }

  #setAlarm(): void {
    const wakeUp = () => this.#pollOften();
    try {
      this.#alarm = watch(this.#writeAheadLog, wakeUp).on("error", wakeUp);
    } catch {
      // The user's file watches are used up, so the polls go on.
    }
  }
}
