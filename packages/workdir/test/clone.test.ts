import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cloneRepository } from "../src/remote/index.ts";
import { commitAll, scratch } from "./scratch.ts";

function origin(setUp: string) {
  const { base, work, sh } = scratch(setUp);
  const folder = join(base, "clone");
  return {
    clone: () => cloneRepository({ url: `file://${work}` }, folder, { depth: 1 }),
    written: () => readdirSync(folder),
    /** Puts a `git` on PATH that runs these cases first. */
    wrapGit: (cases: string) => {
      sh(`mkdir ../bin; cat > ../bin/git <<'END'
#!/bin/sh
case "$1" in ${cases};; esac
exec ${sh("command -v git").trim()} "$@"
END
chmod +x ../bin/git`);
      vi.stubEnv("PATH", `${base}/bin:${process.env.PATH}`);
      onTestFinished(() => void vi.unstubAllEnvs());
    },
  };
}

test.for([
  ["its files take over 8 GiB", "1048576"],
  ["it holds over 500000 files and folders", "0"],
])("a small download is not checked out if %s", async ([why, size]) => {
  const { clone, written } = origin(`git init -q
    entry="100644 blob $(head -c ${size} /dev/zero | git hash-object -w --stdin)"
    for level in 1 2 3 4 5; do tree=$(seq 100 | sed "s/^/$entry\t/" | git mktree); entry="040000 tree $tree"; done
    git update-ref HEAD $(git commit-tree -m many $tree)`);
  await expect(clone()).rejects.toMatchObject({
    code: "CloneTooLarge",
    message: expect.stringContaining(why!),
  });
  expect(written()).toEqual([".git"]);
});

test("a download is stopped once it is over 8 GiB", async () => {
  const { clone, wrapGit } = origin(`touch a; ${commitAll}`);
  wrapGit("fetch) truncate -s 9G .git/objects/pack/tmp_pack_a; sleep 600");
  await expect(clone()).rejects.toThrow("its download is over 8 GiB");
});

test("even a small download arrives as a pack, where that limit is watched", async () => {
  const { base, work, sh } = scratch(`touch a; ${commitAll}`);
  await cloneRepository({ url: `file://${work}` }, join(base, "clone"), { depth: 1 });
  expect(sh("cd ../clone; ls; git count-objects -v")).toMatch(/^a\ncount: 0\n.*in-pack: 3\n/s);
});

test("a git that would ignore the settings given to it is refused", async () => {
  const { clone, wrapGit } = origin(`touch a; ${commitAll}`);
  wrapGit("version) echo git version 2.30.2; exit");
  await expect(clone()).rejects.toThrow("takes git 2.31, and this is git version 2.30.2");
});
