import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSettings, parseSettings, type Setting } from "../src/git/config.ts";
import type { Finding } from "../src/index.ts";
import { attempts, createRepository, createWorld, describeSandbox, inside, worked } from "./world.ts";

const commit = (name: string) =>
  `echo ${name} > ${name}; git add ${name}; git commit -qm ${name} -- ${name};`;
const told = (findings: Finding[]) => findings.map(({ message }) => message).join("\n");

describeSandbox("commits", () => {
  test("arrive turn by turn, and what the user staged stays staged", async () => {
    const world = createRepository();
    const sandbox = await world.open();
    world.host("echo mine > mine; git add mine");
    await inside(sandbox, commit("one"));
    expect(await sandbox.endTurn()).toEqual([]);
    expect(world.host("git log --format=%s; git status --porcelain")).toBe("one\nfirst\nA  mine");
    await inside(
      sandbox,
      `git switch -qc feature; git rm -q a.txt; git commit -qm two; git tag -am note v1; git gc -q`,
    );
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("git log --format=%s%d; git status --porcelain; git fsck --no-dangling")).toBe(
      "two (HEAD -> feature, tag: v1)\none (main)\nfirst\nA  mine",
    );
  });

  test("go on a branch of their own when the user has committed meanwhile", async () => {
    const world = createRepository();
    const sandbox = await world.open();
    await inside(sandbox, commit("agent"));
    world.host(commit("user"));
    expect(told(await sandbox.endTurn())).toMatch(/main was not moved.*on oz0\/j1\/main\./);
    await inside(sandbox, commit("more"));
    await sandbox.close();
    const resumed = await world.open();
    await inside(resumed, commit("later"));
    world.host(commit("again"));
    await resumed.close();
    expect(world.host("git log --format=%s")).toBe("again\nuser\nfirst");
    expect(world.host("git log --format=%s oz0/j1/main")).toBe("more\nagent\nfirst");
    expect(world.host("git log --format=%s --all")).toContain("later");
  });

  test("replace what was staged before the job, but not what the user staged during it", async () => {
    const world = createRepository({ early: "0", late: "0" });
    world.host("echo 1 > early; git add early");
    const sandbox = await world.open();
    world.host("echo user > late; git add late");
    await inside(sandbox, "echo 2 | tee early late; git commit -qam both");
    expect(told(await sandbox.close())).toMatch(/^You staged late while/);
    expect(world.host("git show :early :late")).toBe("2\nuser");
  });

  test("that rewrite, delete or stash lose nothing", async () => {
    const world = createRepository();
    world.host(
      `git switch -qc side; ${commit("side")} git switch -q main; ${commit("second")} echo unsaved > a.txt`,
    );
    const sandbox = await world.open();
    await inside(sandbox, "git stash -q; git reset -q --hard HEAD~; git branch -qD side");
    expect(told(await sandbox.close())).toMatch(/deleted side.*rewrote main.*stash/s);
    expect(world.host("git branch --format='%(refname:short) %(subject)'; git status --porcelain")).toBe(
      "main first",
    );
    expect(world.host("git for-each-ref refs/oz0 --format='%(subject)'; git show stash:a.txt")).toBe(
      "second\nside\nunsaved",
    );
  });

  test.each([
    ["a repository with no commit yet", "rm -rf .git a.txt; git init -q", ".", "x (HEAD -> main)"],
    ["a detached HEAD", "git switch -q --detach", ".", "x (HEAD)"],
    ["a subfolder", "mkdir sub", "sub", "x (HEAD -> main)"],
    ["a linked work tree", "git worktree add -q ../tree", "../tree", "x (HEAD -> tree)"],
    ["a clone that borrows its objects", "git clone -qs . ../clone", "../clone", "x (HEAD -> main)"],
    [
      "a shallow clone",
      "git commit -q --allow-empty -m 2; git clone -q --depth 1 file://$PWD ../c",
      "../c",
      "x (HEAD -> main)",
    ],
    ["a SHA-256 repository", "git init -q --object-format=sha256 ../s", "../s", "x (HEAD -> main)"],
    [
      "a repository with a submodule",
      "git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm lib",
      ".",
      "x (HEAD -> main)",
    ],
  ])("work in %s", async (_name, setUp, folder, expected) => {
    const world = createRepository();
    world.host(setUp);
    const workdir = join(world.workdir, folder);
    const sandbox = await world.open({ workdir });
    expect(await inside(sandbox, `git status --porcelain; ${commit("x")} git log >/dev/null`)).toBe("");
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("git log -1 --format=%s%d; git status --porcelain", workdir)).toBe(expected);
  });

  test("keep odd names of files and branches", async () => {
    const world = createRepository();
    const sandbox = await world.open();
    await inside(
      sandbox,
      String.raw`git switch -qc 日本/é; touch -- $'a\nb' $'\xff' $'\t"\\' ':(top)' '-r' ':100644 x'; git add -A; git commit -qm odd`,
    );
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("git branch --show-current; git ls-files | wc -l; git status --porcelain")).toBe(
      "日本/é\n7",
    );
  });

  test("can conclude a merge that the user began", async () => {
    const world = createRepository();
    world.host(
      "git switch -qc side; echo s > a.txt; git commit -qam s; git switch -q main; echo m > a.txt; git commit -qam m; ! git merge side",
    );
    const sandbox = await world.open();
    await inside(sandbox, "echo m > a.txt; git commit -qam merged");
    expect(await sandbox.close()).toEqual([]);
    expect(
      world.host("git log --merges --format=%s; git status --porcelain; ls .git | grep MERGE_HEAD || true"),
    ).toBe("merged");
  });

  test("do not move a branch that another work tree has checked out", async () => {
    const world = createRepository();
    world.host("git worktree add -q ../tree");
    const sandbox = await world.open();
    await inside(sandbox, `git switch -q tree; ${commit("x")}`);
    expect(told(await sandbox.close())).toMatch(/tree was not moved: it is checked out in/);
    expect(world.host("git branch --show-current; git -C ../tree status --porcelain")).toBe("main");
  });

  test("that git would reject are left behind, with the job's git directory", async () => {
    const world = createRepository();
    const sandbox = await world.open();
    await inside(
      sandbox,
      `tree=$(printf '100644 blob %s\\t.git\\n' $(git rev-parse HEAD:a.txt) | git mktree); git update-ref HEAD $(git commit-tree -m bad $tree)`,
    );
    const findings = await sandbox.close();
    expect(told(findings)).toMatch(/could not be carried over/);
    expect(existsSync(join(findings.at(-1)!.subject, "HEAD"))).toBe(true);
    expect(world.host("git log --format=%s")).toBe("first");
  });

  test("have the user's name outside a repository too, whichever prefix git was built for", async () => {
    const world = createWorld({ "a.txt": "a" });
    const sandbox = await world.open();
    await inside(
      sandbox,
      "export GIT_CONFIG_SYSTEM=${GIT_CONFIG_SYSTEM-/opt/etc/gitconfig}; git init -q; git add .; git commit -qm first",
    );
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("git log --format='%an %ae%d'")).toBe("Test User user@example.com (HEAD -> main)");
  });
});

describeSandbox("the user's git", () => {
  test("keeps its history and credentials, and runs nothing planted in .git", async () => {
    const world = createRepository();
    world.host(
      "git remote add origin https://me:token@example.com/r; git config http.extraHeader 'Authorization: token'",
    );
    const sandbox = await world.open();
    const ran = join(world.base, "ran");
    const output = await inside(
      sandbox,
      `git remote get-url origin; ${commit("x")}
       ${attempts({ move: "mv .git old", credentials: "grep -r token .git/config", history: "rm -r /run/git-objects/??" })}
       git config core.fsmonitor 'touch ${ran}; false'
       for hook in pre-commit reference-transaction; do printf '#!/bin/sh\\ntouch ${ran}' > .git/hooks/$hook; chmod +x .git/hooks/$hook; done`,
    );
    expect(output).toMatch(/^https:\/\/example.com\/r\n/);
    expect(worked(output)).toEqual([]);
    await sandbox.close();
    expect(world.host("git status -s; git commit -q --allow-empty -m user; git log --format=%s")).toBe(
      "user\nx\nfirst",
    );
    expect(existsSync(ran)).toBe(false);
  });

  const script = (path: string) => `printf '#!/bin/sh\\ntouch %s' "$RAN" > ${path}; chmod +x ${path}`;
  const monitor = 'config core.fsmonitor "touch $RAN; false"';
  const userCommits = "git commit -q --allow-empty -m user";
  test.each([
    [
      "a nested repository's config",
      "",
      `git init -q n; git -C n commit -q --allow-empty -m n; git -C n ${monitor}`,
      "git add n; git status",
    ],
    [
      "a hook in an ignored nested repository",
      "echo n > .gitignore; git init -q n",
      script("n/.git/hooks/pre-commit"),
      `cd n; ${userCommits}`,
    ],
    [
      "a git directory under another name",
      "",
      `git init -q --bare n; git -C n config core.bare false; git -C n config core.worktree $PWD/n; git -C n ${monitor}`,
      "cd n; git status",
    ],
    [
      "a .git file that points at the session's home",
      "",
      `git init -q --separate-git-dir ~/g n; git -C n ${monitor}`,
      "cd n; git status",
    ],
    [
      "a second work tree with its own hooks",
      "git config core.hooksPath .hooks",
      `mkdir -p n/.hooks; echo 'gitdir: ../.git' > n/.git; ${script("n/.hooks/pre-commit")}`,
      `cd n; ${userCommits}`,
    ],
    [
      "a config left by an earlier job in a plain folder",
      `mkdir -p n/x; git config -f n/x/config core.fsmonitor "touch $HOME/../ran; false"`,
      "cd n; mv x .git; mkdir .git/{objects,refs}; echo 'ref: refs/heads/x' > .git/HEAD",
      "cd n; git status",
    ],
    [
      "a git directory that was swapped for a link",
      "git init -q --separate-git-dir store n",
      `mv store ~/g; ln -s ~/g store; git -C n ${monitor}`,
      "cd n; git status",
    ],
    [
      "a commondir",
      "git init -q n",
      `git init -q ~/g; git -C ~/g ${monitor}; echo ~/g/.git > n/.git/commondir`,
      "cd n; git status",
    ],
    [
      "a new hook under core.hooksPath",
      "git config core.hooksPath .hooks",
      `mkdir .hooks; ${script(".hooks/pre-commit")}`,
      userCommits,
    ],
    [
      "a hooks folder that became a link",
      "git config core.hooksPath .hooks",
      `ln -s ~ .hooks; ${script("~/pre-commit")}`,
      userCommits,
    ],
    [
      "a script that a hook links to",
      "echo 'exit 0' > check; chmod +x check; ln -s ../../check .git/hooks/pre-commit",
      script("check"),
      userCommits,
    ],
    [
      "a script that husky runs",
      "mkdir -p .husky/_; echo '[ ! -f .husky/pre-commit ] || sh .husky/pre-commit' > .husky/_/pre-commit; chmod +x .husky/_/*; git config core.hooksPath .husky/_",
      script(".husky/pre-commit"),
      userCommits,
    ],
    [
      "an included config",
      "git config include.path ../shared.config",
      'git config -f shared.config core.fsmonitor "touch $RAN; false"',
      "git status",
    ],
  ])("does not run %s", async (_name, setUp, plant, use) => {
    const world = createRepository();
    world.host(setUp);
    const sandbox = await world.open();
    const RAN = join(world.base, "ran");
    await inside(sandbox, plant, { RAN });
    world.host(`(${use}); rm ${RAN}`);
    const findings = await sandbox.endTurn();
    expect(findings.filter(({ disarmed }) => disarmed)).toHaveLength(1);
    world.host(use);
    expect(existsSync(RAN)).toBe(false);
    expect(await sandbox.close()).toEqual([]);
  });

  test("shows a later job nothing through links that an earlier one left", async () => {
    const world = createWorld();
    world.host("mkdir ../.ssh; echo secret > ../.ssh/key");
    const first = await world.open();
    await inside(
      first,
      `git init -q; for name in info/exclude info/attributes hooks/helper; do ln -sf ${world.userHome}/.ssh/key .git/$name; done
      git init -q n; rm -r n/.git/objects; ln -s ${world.userHome}/.ssh n/.git/objects`,
    );
    expect(await first.close()).toMatchObject([
      { subject: `${world.workdir}/n/.git/objects`, disarmed: true },
    ]);
    expect(await inside(await world.open(), "grep -Rls secret .git /run || true")).toBe("");
  });

  test("is not alarmed by ordinary work, nor by what the user had", async () => {
    const world = createRepository({ ".hooks/pre-commit": "#!/bin/sh\necho checked" });
    world.host("git config core.hooksPath .hooks; git init -q mine; git -C mine config core.fsmonitor true");
    const sandbox = await world.open();
    world.host("git worktree add -q trees/one");
    const output = await inside(
      sandbox,
      "git clone -q file://$PWD copy; cp .hooks/pre-commit /tmp/h; cp /tmp/h .hooks/pre-commit; git commit -q --allow-empty -m x 2>&1",
    );
    expect(output).toBe("checked");
    expect(await sandbox.close()).toEqual([]);
  });

  test("is not alarmed by source folders with names like a git directory's", async () => {
    const world = createRepository();
    const sandbox = await world.open();
    await inside(sandbox, "mkdir -p src/{objects,refs,config,hooks/post-list}");
    expect(await sandbox.close()).toEqual([]);
    expect(world.host("ls -d src/config src/hooks/post-list")).toBe("src/config\nsrc/hooks/post-list");
  });

  test("is warned, once, of a folder that cannot be searched", async () => {
    const sandbox = await createRepository().open();
    await inside(sandbox, String.raw`git init -q $'\xff'`);
    expect(await sandbox.endTurn()).toMatchObject([{ kind: "unreadable", disarmed: false }]);
    expect(await inside(sandbox, "echo still open")).toBe("still open");
    expect(await sandbox.endTurn()).toEqual([]);
    await inside(sandbox, String.raw`rm -rf $'\xff'`);
  });
});

test("any settings come back from git as they were written", () => {
  const unit = fc.constantFrom(...'aZ.=#;[]"\\ \t\r\né\u2028'.split(""));
  const key = fc.string({ unit }).map((name) => `branch.${name.replaceAll("\n", "")}.remote`);
  const settings: Setting[] = fc.sample(fc.tuple(key, fc.string({ unit })), 2000);
  const input = formatSettings(settings);
  const listing = execFileSync("git", ["config", "--file", "-", "--list", "-z"], { input, encoding: "utf8" });
  expect(parseSettings(listing)).toEqual(settings);
});
