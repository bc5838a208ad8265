import {
  type Agent,
  didYouMean,
  type Plugin,
  type PluginReading,
  type Problem,
  type Routine,
} from "@oz0/plugin-manifest";

/** A place in one of a plugin's files, at which a check reports what it finds. */
export class Scope {
  readonly #reading: PluginReading;
  readonly #owner: Plugin | Agent | Routine;
  readonly #path: PropertyKey[];

  constructor(reading: PluginReading, owner: Plugin | Agent | Routine, path: PropertyKey[] = []) {
    this.#reading = reading;
    this.#owner = owner;
    this.#path = path;
  }

  at(...steps: PropertyKey[]): Scope {
    return new Scope(this.#reading, this.#owner, [...this.#path, ...steps]);
  }

  /** Each item of the list under `key`, with its place. */
  each<T>(key: string, items: readonly T[] = []): [T, Scope][] {
    return items.map((item, index) => [item, this.at(key, index)]);
  }

  error(message: string, pinpoint?: string): void {
    this.#report("error", message, pinpoint);
  }

  warn(message: string, pinpoint?: string): void {
    this.#report("warning", message, pinpoint);
  }

  /** False when a part of this was in error, and so a check should not complain of its absence. */
  isIntact(): boolean {
    return this.#reading.isIntact(this.#owner, this.#path);
  }

  /** Whether a name may belong to something that is in error, and so was reported already. */
  mayBeUnread(name: string): boolean {
    const { unread } = this.#reading;
    return !unread || name.split(".").some((part) => unread.has(part));
  }

  unknown(what: string, name: string, known: Iterable<string>, advice: string): void {
    if (!this.mayBeUnread(name))
      this.error(`No ${what} is named "${name}".${this.suggest(name, known, ` ${advice}`)}`);
  }

  suggest(name: string, known: Iterable<string>, fallback = ""): string {
    // Each search goes through every known name, so thousands of them would take quadratic time.
    return this.#reading.problems.length > 200 ? fallback : didYouMean(name, known, fallback);
  }

  requirePath(path: string, as?: "program"): void {
    this.#reading.requirePath(path, this.#reading.locate(this.#owner, this.#path), as);
  }

  #report(severity: Problem["severity"], message: string, pinpoint?: string): void {
    this.#reading.problems.push({
      ...this.#reading.locate(this.#owner, this.#path, pinpoint),
      severity,
      message,
    });
  }
}
