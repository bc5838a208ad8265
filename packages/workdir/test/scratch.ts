import { execFileSync } from "node:child_process";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { openWorkdir, type Turn } from "../src/index.ts";

export const commitAll = "git init -q && git add -A && git commit -qm first";

/** Above a thousand files, it is git that finds what changed. */
export const sizes = { small: "true", large: "mkdir many; (cd many; seq 1001 | xargs touch)" };

/** A folder `work` beside a home and a state folder, with a shell that runs in it. */
export function scratch(setUp = "") {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "workdir-")));
  onTestFinished(() => void execFileSync("sh", ["-c", 'chmod -R u+rwX "$0"; rm -rf "$0"', base]));
  const [work, state] = [join(base, "work"), join(base, "state")];
  mkdirSync(work);
  vi.stubEnv("HOME", base);
  vi.stubEnv("XDG_CONFIG_HOME", undefined);
  const who = { GIT_AUTHOR_NAME: "t", GIT_COMMITTER_NAME: "t", EMAIL: "t@example.com" };
  const env = { PATH: process.env.PATH, HOME: base, ...who };
  const sh = (command: string, cwd = work) =>
    execFileSync("sh", ["-ec", command], { cwd, env, encoding: "utf8", stdio: "pipe" });
  sh(setUp);
  return { base, work, state, sh };
}

/** Locks a workdir in a fresh scratch folder. `turn` runs a command as an agent would. */
export async function project(setUp: string, folder = ".") {
  const { base, work, state, sh } = scratch(setUp);
  const workdir = openWorkdir(join(work, folder), state);
  await workdir.lock({ holder: "test" });
  async function turn(command: string): Promise<Turn> {
    const before = await workdir.checkpoint();
    sh(command, workdir.path);
    return { before, after: await workdir.checkpoint({ since: before }) };
  }
  const changed = async (...turns: Turn[]) =>
    (await workdir.changes(turns)).files.map(({ status, path }) => `${status} ${path}`);
  return { base, work, state, sh, workdir, turn, changed };
}

/** Every name, mode, byte and link target below a folder. */
export function snapshot(folder: string): Record<string, string> {
  const entries = readdirSync(Buffer.from(folder, "latin1"), "latin1").flatMap((name): [string, string][] => {
    const path = `${folder}/${name}`;
    const file = Buffer.from(path, "latin1");
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return [[path, `-> ${readlinkSync(file, "latin1")}`]];
    const mode = stats.mode.toString(8);
    if (stats.isDirectory()) return [[path, mode], ...Object.entries(snapshot(path))];
    return [[path, `${mode} ${stats.isFile() ? readFileSync(file, "latin1") : ""}`]];
  });
  return Object.fromEntries(entries);
}
