import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { defaultHome } from "../default-home.ts";

const ENOUGH_WORK_MS = 2000;

interface Entry {
  code: Buffer;
  /** Of the source and the code together. V8 itself would run the code of other source, or damaged code. */
  checksum: number;
  /** The CPU time of the process that wrote it. */
  workedMs: number;
}

/** V8's compiled code for the chunks that one command uses. Without it the program only starts more slowly. */
export class CodeCache {
  readonly #name: string;
  readonly #stored: Map<string, Entry>;
  readonly #used = new Map<string, { script: Script; source: Buffer }>();
  #missed = false;

  constructor(firstWord = "") {
    const command = /^[a-z][a-z-]*$/.test(firstWord) ? firstWord : "oz0";
    this.#name = `${command}-${process.version}-${process.arch}`;
    this.#stored = readEntries(this.#name);
  }

  compile(path: string, source: Buffer): Script {
    const entry = this.#stored.get(basename(path));
    const cachedData = entry && entry.checksum === checksumOf(source, entry.code) ? entry.code : undefined;
    const script = new Script(source.toString(), { filename: path, cachedData });
    this.#missed ||= !cachedData || script.cachedDataRejected === true;
    this.#used.set(basename(path), { script, source });
    return script;
  }

  /** Call it last, so that the code includes every function that ran. It never creates the home. */
  save(): void {
    try {
      if ((this.#missed || this.#ranMore()) && existsSync(defaultHome()))
        replaceFile(fileOf(this.#name), serialize(this.#entries()));
    } catch {
      // A full or read-only disk must not fail a command that has done its work.
    }
  }

  // A run that did much more than the one that wrote the code has compiled more of it.
  #ranMore(): boolean {
    const worked = Math.min(workedMs(), ENOUGH_WORK_MS);
    return [...this.#used.keys()].some((name) => worked > 1.5 * this.#stored.get(name)!.workedMs + 200);
  }

  #entries(): Map<string, Entry> {
    // Other runs of the command may need the rest, unless it belongs to an earlier build.
    const entries = new Map([...this.#stored].filter(([name]) => existsSync(join(__dirname, name))));
    for (const [name, { script, source }] of this.#used) {
      const code = script.createCachedData();
      entries.set(name, { code, checksum: checksumOf(source, code), workedMs: workedMs() });
    }
    return entries;
  }
}

function replaceFile(file: string, data: Buffer): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, data, { mode: 0o600 });
    renameSync(draft, file);
  } catch {
    rmSync(draft, { force: true });
  }
}

function readEntries(name: string): Map<string, Entry> {
  try {
    const entries = new Map<string, Entry>(deserialize(readFileSync(fileOf(name))));
    return new Map([...entries].filter(([, { code }]) => Buffer.isBuffer(code)));
  } catch {
    return new Map();
  }
}

// The home is hidden from every sandbox, so no agent can plant code there.
function fileOf(name: string): string {
  return join(defaultHome(), "code-cache", name);
}

function workedMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function checksumOf(source: Buffer, code: Buffer): number {
  return crc32(code, crc32(source));
}
