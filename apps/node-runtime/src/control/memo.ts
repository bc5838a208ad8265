import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Tenant } from "../tenant.ts";

export interface Memo<Value> {
  /** What was kept for the same inputs. */
  value?: Value;
  keep(value: Value): void;
}

/**
 * The latest result of a slow check of `subject`. `inputs` must hold all else that it depends on, including the
 * caller's `import.meta.url`: a chunk's name is a hash of all the code that it can load.
 */
export function openMemo<Value>({ folders }: Tenant, subject: unknown[], inputs: unknown[]): Memo<Value> {
  const file = join(folders.home, "memos", digest(subject));
  const key = digest(inputs);
  const kept = read<Value>(file);
  return {
    value: kept?.key === key ? kept.value : undefined,
    keep(value) {
      try {
        mkdirSync(dirname(file), { recursive: true });
        // Of two processes that write at once, each puts a whole file in place.
        writeFileSync(`${file}.${process.pid}`, JSON.stringify({ key, value }), { mode: 0o600 });
        renameSync(`${file}.${process.pid}`, file);
      } catch {
        // The check is then made again.
      }
    },
  };
}

function read<Value>(file: string): { key: string; value: Value } | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value));
}
