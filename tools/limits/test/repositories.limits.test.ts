import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { fillFolder, writeSparse } from "./support/inputs.ts";
import { createCappedWorld } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("Repositories", {
  async "New paths in a checkpoint, ignored folders apart"(limit) {
    const world = await createCappedWorld();
    fillFolder(world.workdir, limit + 1);
    const run = await world.play([step.write("ran", "")]);
    expect(world.has("ran")).toBe(false);
    return run.finished.error!.message;
  },
  async "A file in a checkpoint"(limit) {
    const sizes = [limit, limit + 1, ENDLESS];
    const run = await (
      await createCappedWorld()
    ).play(sizes.map((size) => step.run(`truncate -s ${size} ${size}`)));
    const [changes] = run.all("changes");
    expect(changes!.uncovered).toHaveLength(2);
    return Math.max(...changes!.files.map(({ path }) => Number(path)));
  },
  // This git stands in for a server that sends so much.
  "A clone's download": () =>
    refuseClone(`git commit -q --allow-empty -m first
      printf '#!/bin/sh\\n[ $1 = fetch ] && truncate -s ${ENDLESS} .git/objects/pack/tmp_pack && exec sleep 600\\nexec %s "$@"' "$(command -v git)" > ../git
      chmod +x ../git`),
  "A clone's files together": () => refuseClone(commitBillions(MiB)),
  "Paths in a clone": () => refuseClone(commitBillions(0)),
  async "An instructions file such as `AGENTS.md`, where oz0 passes it on"(limit) {
    const sizes = [limit, limit + 1, ENDLESS];
    const world = await createCappedWorld({ acp: { context: sizes.map((size) => `${size}.md`) } });
    for (const size of sizes) writeSparse(join(world.workdir, `${size}.md`), size, `Size ${size}.`);
    const { text } = await world.run("Say it back.");
    return Math.max(...Array.from(text.matchAll(/Size (\d+)\./g), ([, size]) => Number(size)));
  },
});

async function refuseClone(setUp: string): Promise<string> {
  const world = await createCappedWorld();
  const identity = "git config user.name t; git config user.email t@example.com";
  execFileSync("sh", ["-ec", `git init -q -b main; ${identity}; ${setUp}`], {
    cwd: world.workdir,
    env: world.env,
  });
  world.env.PATH = `${world.root}:${world.env.PATH}`;
  const { error } = (await world.run("Hi.", "--repo", `file://${world.workdir}`)).finished;
  expect(error?.message).toContain("too large to clone");
  return error!.message;
}

/** Each of five folders holds the next a hundred times, and the last a file of this size. */
function commitBillions(size: number): string {
  return `entry="100644 blob $(head -c ${size} /dev/zero | git hash-object -w --stdin)"
    for level in 1 2 3 4 5; do tree=$(seq 100 | sed "s/^/$entry\t/" | git mktree); entry="040000 tree $tree"; done
    git update-ref HEAD $(git commit-tree -m many $tree)`;
}
