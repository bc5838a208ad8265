import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { WorkdirError } from "../errors.ts";
import { attempt, contains, look } from "../paths.ts";
import type { LockHolder, LockOptions } from "../types.ts";
import { identifyProcess } from "./identify-process.ts";

interface Claim extends LockHolder {
  identity: string | undefined;
}

const pollMs = 50;

/**
 * Each contender publishes a claim and then looks for rivals, so of two at least one sees the other. A claim
 * that meets no rival is marked as won. Lock libraries know neither nested folders nor a holder's death.
 */
export async function acquireLock(folder: string, path: string, options: LockOptions): Promise<() => void> {
  const { holder, wait, signal } = options;
  const claim = JSON.stringify({
    holder,
    path,
    pid: process.pid,
    identity: identifyProcess(process.pid),
  } satisfies Claim);
  const file = join(folder, `${process.pid}-${process.hrtime.bigint()}.claim`);
  const awaited = new Set<string>();
  mkdirSync(folder, { recursive: true });

  for (;;) {
    signal?.throwIfAborted();
    writeFileSync(`${file}.new`, claim);
    renameSync(`${file}.new`, file);
    const rivals = liveClaims(folder).filter(
      (other) => other.file !== file && (contains(other.path, path) || contains(path, other.path)),
    );
    if (rivals.length === 0) {
      writeFileSync(`${file}.won`, "");
      return () => withdraw(file);
    }
    withdraw(file);

    const winner = rivals.find((rival) => look(`${rival.file}.won`));
    if (winner && !wait) throw lockedError(path, winner);
    if (winner && !awaited.has(winner.file)) {
      awaited.add(winner.file);
      options.onWait?.({ holder: winner.holder, path: winner.path, pid: winner.pid });
    }
    // Contenders that met each other must not come back in step.
    await setTimeout(Math.random() * pollMs);
  }
}

function liveClaims(folder: string): (Claim & { file: string })[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".claim"))
    .flatMap((name) => {
      const file = join(folder, name);
      const claim = attempt(() => JSON.parse(readFileSync(file, "utf8")) as Claim);
      if (!claim) return [];
      if (identifyProcess(claim.pid) === claim.identity) return [{ ...claim, file }];
      withdraw(file);
      return [];
    });
}

function withdraw(file: string): void {
  rmSync(`${file}.won`, { force: true });
  rmSync(file, { force: true });
}

function lockedError(path: string, rival: LockHolder): WorkdirError {
  const where = rival.path === path ? "" : `, which works in ${rival.path}`;
  return new WorkdirError(
    "WorkdirLocked",
    `${path} is in use by ${rival.holder} (process ${rival.pid})${where}. Wait for it to finish, or cancel it.`,
  );
}
