import { execFileSync } from "node:child_process";

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", env: { PATH: process.env.PATH } }).trimEnd();
}

/** Makes a folder a repository, if it is not one, and commits all that it holds. */
export function commitAll(folder: string): string {
  git(folder, "init", "-q", "--initial-branch=main");
  git(folder, "config", "user.name", "Test");
  git(folder, "config", "user.email", "test@example.test");
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", "Work");
  return git(folder, "rev-parse", "HEAD");
}
