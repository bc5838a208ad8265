import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { isBusy } from "./busy.ts";

/**
 * Tells living processes from dead ones by a file lock, which the kernel drops with its process.
 * Unlike a process id, that holds across reboots and across containers that share the folder.
 * The lock is SQLite's, as Node has none.
 */
export class Presence {
  readonly #folder: string;
  #own?: { name: string; lock: DatabaseSyncInstance };

  constructor(folder: string) {
    this.#folder = folder;
  }

  holder(): string {
    if (!this.#own) {
      mkdirSync(this.#folder, { recursive: true });
      const name = `${process.pid}-${randomUUID()}`;
      const lock = new DatabaseSync(join(this.#folder, name));
      lock.exec("pragma journal_mode = off; begin exclusive");
      this.#own = { name, lock };
    }
    return this.#own.name;
  }

  isAlive(holder: string): boolean {
    if (holder === this.#own?.name) return true;
    const path = join(this.#folder, holder);
    let probe: DatabaseSyncInstance | undefined;
    try {
      probe = new DatabaseSync(path, { readOnly: true });
      probe.exec("pragma schema_version");
    } catch (error) {
      if (isBusy(error)) return true;
      if (existsSync(path)) throw error;
    } finally {
      probe?.close();
    }
    rmSync(path, { force: true });
    return false;
  }

  close(): void {
    if (!this.#own) return;
    rmSync(join(this.#folder, this.#own.name), { force: true });
    this.#own.lock.close();
    this.#own = undefined;
  }
}
