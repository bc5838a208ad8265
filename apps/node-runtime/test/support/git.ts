import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", env: { PATH: process.env.PATH } }).trimEnd();
}

/** Makes a folder a repository, if it is not one, and commits all that it holds. */
export function commitAll(folder: string): string {
  if (!existsSync(join(folder, ".git"))) git(folder, "init", "-q", "--initial-branch=main");
  git(folder, "config", "user.name", "Test");
  git(folder, "config", "user.email", "test@example.test");
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", "Work");
  return git(folder, "rev-parse", "HEAD");
}
