import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

interface Entry {
  code: Buffer;
  /** Of the source and the code together. V8 itself would run the code of other source, or damaged code. */
  checksum: number;
}

/** V8's compiled code for the chunks that one command uses. Without it the program only starts more slowly. */
export class CodeCache {
  readonly #file: string;
  readonly #stored: Map<string, Entry>;
  readonly #used = new Map<string, { script: Script; source: Buffer }>();
  #missed = false;

  constructor(folder: string, firstWord = "") {
    const command = /^[a-z][a-z-]*$/.test(firstWord) ? firstWord : "oz0";
    this.#file = join(folder, `${command}-${process.version}-${process.arch}`);
    this.#stored = readEntries(this.#file);
  }

  compile(path: string, source: Buffer): Script {
    const entry = this.#stored.get(basename(path));
    const cachedData = entry && entry.checksum === checksumOf(source, entry.code) ? entry.code : undefined;
    const script = new Script(source.toString(), { filename: path, cachedData });
    this.#missed ||= !cachedData || script.cachedDataRejected === true;
    this.#used.set(basename(path), { script, source });
    return script;
  }

  /** Call it last, so that the code includes every function that ran. It never creates the folder's parent. */
  save(): void {
    const folder = dirname(this.#file);
    if (!this.#missed || !existsSync(dirname(folder))) return;
    const draft = `${this.#file}.${process.pid}`;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // Other runs of the command may need the rest, unless it belongs to an earlier build.
      const entries = new Map([...this.#stored].filter(([name]) => existsSync(join(__dirname, name))));
      for (const [name, { script, source }] of this.#used) {
        const code = script.createCachedData();
        entries.set(name, { code, checksum: checksumOf(source, code) });
      }
      writeFileSync(draft, serialize(entries), { mode: 0o600 });
      renameSync(draft, this.#file);
    } catch {
      // A full or read-only disk must not fail a command that has done its work.
      if (existsSync(draft)) rmSync(draft);
    }
  }
}

function readEntries(file: string): Map<string, Entry> {
  try {
    const entries = new Map<string, Entry>(deserialize(readFileSync(file)));
    return new Map([...entries].filter(([, { code }]) => Buffer.isBuffer(code)));
  } catch {
    return new Map();
  }
}

function checksumOf(source: Buffer, code: Buffer): number {
  return crc32(code, crc32(source));
}
