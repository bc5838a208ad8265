import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "./usage-error.ts";

/** Names a home among those that share a store. It is kept with the jobs' files, and is lost with them. */
export function readHomeId(home: string): string {
  const file = join(home, "home-id");
  if (!existsSync(file)) create(home, file);
  const id = readFileSync(file, "utf8").trim();
  if (/^[\da-f-]{36}$/.test(id)) return id;
  throw new UsageError(`${file} is damaged. Restore it, or delete it to make this machine a new node.`);
}

// Of several processes that start at once, the first to link wins, and none reads a file half written.
function create(home: string, file: string): void {
  const id = randomUUID();
  const draft = `${file}.${id}`;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${id}\n`, { flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
