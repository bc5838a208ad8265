import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./scratch.ts";

test("forgets what only dropped checkpoints held, and the rest still works", async () => {
  const { workdir, state, sh, turn, changed } = await project("echo first > a");
  const old = await turn("echo second > a");
  const kept = await turn("echo third > a");
  const latest = await turn("echo fourth > a");
  await workdir.prune([kept.before, kept.after, "unknown"]);

  const store = join(state, "checkpoints", readdirSync(join(state, "checkpoints"))[0]!);
  const contents = sh(`git --git-dir='${store}' cat-file --batch-all-objects --batch`);
  expect(contents.match(/first|second|third|fourth/g)!.sort()).toEqual(["second", "third"]);
  for (const gone of [old, latest]) await expect(changed(gone)).rejects.toThrow("has no checkpoint");

  await workdir.undo([await turn("echo fifth > a")]);
  expect(sh("cat a; echo third > a")).toBe("fourth\n");
  await workdir.undo([kept]);
  expect(sh("cat a")).toBe("second\n");
});

test("removes what a killed undo left long ago", async () => {
  const { workdir, state, sh, turn } = await project("echo 1 > a");
  const { before } = await turn("echo 2 > a");
  sh("cd checkpoints/*; mkdir scratch-old scratch-new; touch -t 200001010000 scratch-old", state);
  await workdir.prune([before]);
  expect(sh("cd checkpoints/*; echo scratch-*", state)).toBe("scratch-new\n");
});

test("with nothing to keep leaves nothing, even for a folder that is gone", async () => {
  const { workdir, state, work, base, sh, turn } = await project("echo 1 > a");
  await turn("echo 2 > a");
  sh(`rm -r '${work}'`, base);
  await workdir.prune([]);
  expect(readdirSync(join(state, "checkpoints"))).toEqual([]);
});
