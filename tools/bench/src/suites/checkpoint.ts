import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkdir } from "@oz0/workdir";
import { interleave, timed } from "../measure.ts";
import { scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

export async function run(): Promise<void> {
  await measureSmall();
  await measureLarge();
}

async function measureLarge(): Promise<void> {
  const folder = createRepository(50_000);
  const workdir = openWorkdir(folder, scratchFolder());
  await workdir.lock({ holder: "the benchmark" });
  let latest = "";
  const times = await interleave({
    "git status": () => timed(() => git(folder, "status")),
    async "first checkpoint"() {
      const fresh = openWorkdir(folder, scratchFolder());
      await fresh.lock({ holder: "the benchmark" });
      return timed(() => fresh.checkpoint());
    },
    "checkpoint, no change": () => timed(async () => (latest = await workdir.checkpoint())),
    async "checkpoint, 10 files changed"() {
      const before = latest;
      for (let index = 0; index < 10; index++) appendFileSync(sourceFile(folder, index * 4999), "// More.\n");
      const time = await timed(async () => (latest = await workdir.checkpoint({ since: before })));
      assert.equal((await workdir.changes([{ before, after: latest }])).files.length, 10);
      return time;
    },
  });
  table("A repository of 50,000 files", times);
  for (const name of ["checkpoint, no change", "checkpoint, 10 files changed"] as const) {
    goal(`${name}, in times git status`, times[name].ms / times["git status"].ms, 2);
  }
}

async function measureSmall(): Promise<void> {
  const [folder, states] = [createRepository(20), scratchFolder()];
  let fresh = 0;
  const job = (state: string) =>
    timed(async () => {
      const workdir = openWorkdir(folder, state);
      const lock = await workdir.lock({ holder: "the benchmark" });
      const before = await workdir.checkpoint();
      await workdir.changes([{ before, after: await workdir.checkpoint({ since: before }) }]);
      lock.release();
    });
  const times = await interleave({
    "first job": () => job(join(states, String(fresh++))),
    "later job": () => job(join(states, "known")),
  });
  table("The lock, both checkpoints and the summary, in a repository of 20 files", times);
}

function createRepository(files: number): string {
  const folder = scratchFolder();
  for (let index = 0; index < files; index++) {
    const file = sourceFile(folder, index);
    mkdirSync(join(file, ".."), { recursive: true });
    writeFileSync(file, `export const value = ${index};\n`);
  }
  writeFileSync(join(folder, ".gitignore"), "node_modules/\n");
  mkdirSync(join(folder, "node_modules/library"), { recursive: true });
  git(folder, "init");
  git(folder, "add", ".");
  git(
    folder,
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "Start",
  );
  return folder;
}

function sourceFile(folder: string, index: number): string {
  return join(
    folder,
    `package-${Math.floor(index / 1000)}/module-${Math.floor(index / 20)}/file-${index}.ts`,
  );
}

function git(cwd: string, ...args: string[]): void {
  execFileSync("git", args, { cwd, env: { PATH: process.env.PATH }, stdio: "pipe" });
}
