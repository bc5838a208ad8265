import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorkdir } from "../src/index.ts";
import { commitAll, project, scratch, sizes, snapshot } from "./scratch.ts";

const files = "mkdir -p app && echo one > app/a && echo two > app/b";
const ignoreLogs = "echo '*.log' > .gitignore";

test.for([
  ["a plain folder", `${files}; cd app; ${ignoreLogs}`, "app"],
  [
    "a repository with uncommitted work",
    `${files}; cd app; ${ignoreLogs}; ${commitAll}; echo x >> a; git stash -q; echo one > c; git add c`,
    "app",
  ],
  ["a subfolder", `${files}; ${ignoreLogs}; ${commitAll}`, "app"],
  [
    "a worktree",
    `${files}; cd app; ${commitAll}; echo '*.log' > .git/info/exclude; git worktree add -q ../tree`,
    "tree",
  ],
  [
    "a folder that its repository ignores",
    `${files}; echo app > .gitignore; ${commitAll}; cd app; ${ignoreLogs}`,
    "app",
  ],
  [
    "a folder under global ignore rules",
    `${files}; echo '*.log' > ~/ignore; git config --global core.excludesFile '~/ignore'`,
    "app",
  ],
] as const)("shows and undoes a turn in %s, leaving git's own files alone", async ([, setUp, folder]) => {
  const { work, workdir, turn } = await project(setUp, folder);
  const original = snapshot(work);
  const turns = [
    await turn("echo more >> a; rm b; mkdir -p new/deep; printf '1\\n2\\n' > new/deep/n; echo x > run.log"),
  ];
  expect(await workdir.changes(turns)).toEqual({
    files: [
      { path: "a", status: "modified", insertions: 1, deletions: 0 },
      { path: "b", status: "deleted", insertions: 0, deletions: 1 },
      { path: "new/deep/n", status: "added", insertions: 2, deletions: 0 },
    ],
    uncovered: [{ path: "run.log", status: "added" }],
  });
  expect(String(await workdir.diff(turns))).toContain("+++ b/a\n@@ -1 +1,2 @@\n one\n+more\n");
  expect(await workdir.undo(turns)).toEqual({ restored: ["a", "b"], removed: ["new/deep/n"] });
  expect(snapshot(work)).toEqual({ ...original, [join(workdir.path, "run.log")]: expect.any(String) });
});

test.for(["small", "large"] as const)(
  "covers nested repositories and submodules, each under its own rules (%s)",
  async (size) => {
    const { work, workdir, turn, changed } = await project(`
    ${sizes[size]}; mkdir ../lib; (cd ../lib; echo 1 > kept.log; echo '*.tmp' > .gitignore; ${commitAll})
    ${ignoreLogs}; git init -q; git -c protocol.file.allow=always submodule -q add ../lib sub
    git clone -q ../lib nested; git init -q empty`);
    const original = snapshot(work);
    const one = await turn(
      "for r in sub nested empty; do echo 2 >> $r/kept.log; echo 2 > $r/new.log; done; touch sub/x.tmp",
    );
    expect(await changed(one)).toEqual([
      "added empty/kept.log",
      "added empty/new.log",
      "modified nested/kept.log",
      "added nested/new.log",
      "modified sub/kept.log",
      "added sub/new.log",
    ]);
    await workdir.undo([one]);
    expect(snapshot(work)).toEqual({ ...original, [join(work, "sub/x.tmp")]: expect.any(String) });
  },
);

test.for(["true", "git update-index --split-index"])(
  "covers a tracked file that a rule ignores (%s)",
  async (indexForm) => {
    const { turn, changed } = await project(
      `mkdir dist; touch dist/kept; ${commitAll}; ${indexForm}; echo dist > .gitignore; touch dist/built`,
    );
    expect(await changed(await turn("echo 1 | tee dist/kept dist/built dist/new"))).toEqual([
      "modified dist/kept",
    ]);
  },
);

test("runs nothing that the workdir names, and converts no bytes", async () => {
  const { base, work, workdir, turn, sh } = await project(
    `printf 'a\\r\\n$Id: x $\\n' > a; ${ignoreLogs}; touch x.log; ${commitAll}`,
  );
  sh(`printf '#!/bin/sh\\ntouch ${base}/ran\\n' > git; chmod +x git
    echo '* text eol=lf ident filter=f diff=d working-tree-encoding=UTF-16' > .gitattributes; echo 'a -diff' >> .gitattributes
    for key in core.fsmonitor filter.f.clean filter.f.smudge diff.d.textconv diff.external core.pager; do git config $key $PWD/git; done
    cp git .git/hooks/post-index-change; mkdir nested; cp -r .git .gitignore x.log nested`);
  sh("ln -s work ../alias");
  vi.stubEnv("PATH", `.:${work}:${base}/alias:${process.env.PATH}`);
  vi.stubEnv("GIT_INDEX_FILE", join(work, ".git/index"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const original = snapshot(work);
  const turns = [await turn("echo b >> a; echo b > nested/b")];
  expect(String(await workdir.diff(turns))).toContain(" a\r\n $Id: x $\n+b\n");
  await workdir.undo(turns);
  expect(snapshot(work)).toEqual(original);
  expect(existsSync(join(base, "ran"))).toBe(false);
  sh("git status || true");
  expect(existsSync(join(base, "ran"))).toBe(true);
});

test.for(["small", "large"] as const)(
  "notices a change that keeps the size and the time, and one of permissions alone (%s)",
  async (size) => {
    const { turn, changed } = await project(
      `${sizes[size]}; echo 1 > a; echo 1 > b; touch -t 200001010000 a b`,
    );
    expect(await changed(await turn("echo 2 > a; touch -t 200001010000 a; chmod 600 b"))).toEqual([
      "modified a",
      "modified b",
    ]);
  },
);

test("many new files go into a pack, which needs nothing of the user's repository", async () => {
  const odd = `printf 'a\\r\\n' > "$(printf '"q\\\\ \\n\\377')"; ln -s nowhere link; seq 99999 > big; chmod +x big`;
  const { work, state, sh, workdir, turn } = await project(
    `seq 100 | split -l 1; ${odd}; echo '* text' > .gitattributes; ${commitAll}`,
  );
  await workdir.checkpoint();
  expect(sh("ls */*/objects; ls */*/objects/pack | wc -l; find */*/refs -type f", state)).toBe("pack\n2\n");
  sh("rm -rf .git");
  const original = snapshot(work);
  await workdir.undo([await turn("rm -- *")]);
  expect(snapshot(work)).toEqual(original);
});

test("files that are spread over several packs are all restored", async () => {
  const { sh, workdir, turn } = await project("seq 100 | split -l 1; truncate -s 17M xbig");
  const original = sh("cksum *");
  await workdir.undo([await turn("rm x*")]);
  expect(sh("cksum *")).toBe(original);
});

test("a file that changes while it is packed can still be restored", async () => {
  const { base, work, sh, workdir } = await project("seq 100 | split -l 1");
  // A git that waits for the pack, and then changes a file before it reads them for the index.
  const wait = 'until ls "$GIT_DIR"/objects/pack/pack-*.idx; do sleep 0.05; done; echo late > xaa';
  sh(`mkdir ../bin; cat > ../bin/git <<'END'
#!/bin/sh
case "$*" in *--info-only*) ${wait};; esac
exec ${sh("command -v git").trim()} "$@"
END
chmod +x ../bin/git`);
  vi.stubEnv("PATH", `${base}/bin:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const before = await workdir.checkpoint();
  sh("rm xaa");
  await workdir.undo([{ before, after: await workdir.checkpoint({ since: before }) }]);
  expect(snapshot(work)[join(work, "xaa")]).toMatch(/ late\n$/);
});

test("a turn that changes nothing has equal checkpoints", async () => {
  const { turn, workdir } = await project(`${files}; mkdir empty; ${ignoreLogs}; touch x.log; mkfifo pipe`);
  const idle = await turn("touch app/a");
  expect(idle.after).toBe(idle.before);
  expect(await workdir.diff([idle])).toHaveLength(0);
});

test("a file that the user has since ignored is no longer covered", async () => {
  const { turn, changed, sh } = await project("echo 1 > .env");
  await turn("true");
  sh("echo .env > .gitignore");
  expect(await changed(await turn("echo 2 > .env"))).toEqual([]);
});

test("leaves out a file that is too large, and says so", async () => {
  const { turn, workdir } = await project("echo 1 > a");
  expect(await workdir.changes([await turn("truncate -s 1G a big")])).toMatchObject({
    files: [{ path: "a", status: "modified" }],
    uncovered: [{ path: "a" }, { path: "big", status: "added" }],
  });
});

test("says that it left out a link that git will not store", async () => {
  const { turn, workdir } = await project("seq 100 | split -l 1; mkdir d; ln -s xaa d/.gitmodules");
  expect(await workdir.changes([await turn("ln -s xaa .gitmodules")])).toEqual({
    files: [],
    uncovered: [{ path: ".gitmodules", status: "added" }],
  });
});

test("a turn can be ended after a crash in mid-checkpoint", async () => {
  const { work, state, sh, workdir, changed } = await project(files);
  const original = snapshot(work);
  const before = await workdir.checkpoint();
  const store = join(state, "checkpoints", readdirSync(join(state, "checkpoints"))[0]!);
  sh(`echo app > .gitignore; echo 3 > app/a; cd ${store}; rm latest; echo junk | tee index index.lock`);
  const turn = { before, after: await workdir.checkpoint({ since: before }) };
  expect(await changed(turn)).toEqual(["added .gitignore", "modified app/a"]);
  await workdir.undo([turn]);
  expect(snapshot(work)).toEqual(original);
});

test("an aborted checkpoint does not spoil the next", async () => {
  const { workdir, turn, changed } = await project(files);
  const controller = new AbortController();
  const aborted = workdir.checkpoint({ signal: controller.signal });
  setImmediate(() => controller.abort(new Error("Stop")));
  await expect(aborted).rejects.toThrow("Stop");
  expect(await changed(await turn("rm app/a"))).toEqual(["deleted app/a"]);
});

test.for([
  ["app/.gitignore is a named pipe", "mkfifo app/.gitignore; touch app/new"],
  ["a link has taken its place", "cd ..; mv work moved; ln -s moved work"],
] as const)("refuses when %s", async ([message, command]) => {
  const { turn } = await project(files);
  await expect(turn(command)).rejects.toMatchObject({
    code: "WorkdirUnusable",
    message: expect.stringContaining(message),
  });
});

test("names the cause of other refusals", async () => {
  const { base, work, state } = scratch(files);
  expect(() => openWorkdir(base, state)).toThrow("contains its own checkpoints");
  const workdir = openWorkdir(work, state);
  await expect(workdir.checkpoint()).rejects.toThrow("Take the lock");
  await expect(workdir.diff([{ before: "../latest", after: "ab" }])).rejects.toMatchObject({
    code: "UnknownCheckpoint",
  });
  await workdir.lock({ holder: "test" });
  vi.stubEnv("PATH", base);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(workdir.checkpoint()).rejects.toThrow("git was not found");
});
