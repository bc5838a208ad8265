import { readdirSync, rmSync, statSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { commitAll, project, sizes, snapshot } from "./scratch.ts";

async function letAge(file: string): Promise<void> {
  const born = statSync(file).birthtimeMs;
  await vi.waitUntil(() => Date.now() > born + 100, 30_000);
}

test.for([
  [
    "permissions",
    "echo 1 > key; chmod 600 key; mkdir -m 700 d; echo 1 > d/run; chmod 750 d/run; touch x",
    "rm -r key d; chmod +x x",
  ],
  ["links", "echo 1 > a; ln -s a l; ln -s /nowhere dangling", "rm l dangling a; echo 2 > l; ln -s l a"],
  [
    "files and folders that swapped",
    "echo 1 > f; mkdir -p d/e; echo 1 > d/e/x",
    "rm -r f d; mkdir -p f/g; echo 2 > f/g/y; echo 2 > d",
  ],
  ["empty folders", "mkdir -p a/b", "rm -r a; mkdir -p c/d"],
  ["an emptied folder", "mkdir d; echo 1 > d/a", "rm -r d"],
  ["a read-only folder", "mkdir d; echo 1 > d/a", "echo 2 > d/a; mkdir d/e; touch d/e/f; chmod 555 d/e d"],
  [
    "odd names",
    `for n in '日本 語' ':(top)x' '-r' '*' 'git~1' "$(printf 'a\\nb')" "$(printf 'caf\\351')"; do printf '\\0\\377' > "./$n"; done`,
    `for n in ./*; do mv "$n" "$n.moved"; done`,
  ],
] as const)("restores %s", async ([, setUp, command]) => {
  const { work, workdir, turn } = await project(setUp);
  const original = snapshot(work);
  const turns = [await turn(command)];
  expect(snapshot(work)).not.toEqual(original);
  await workdir.undo(turns);
  expect(snapshot(work)).toEqual(original);
  expect(await workdir.undo(turns)).toEqual({ restored: [], removed: [] });
});

test("never writes through a link", async () => {
  const { base, work, workdir, turn } = await project(
    "mkdir d ../out; echo in | tee a b d/a; echo out > ../out/a",
  );
  const [original, outside] = [snapshot(work), snapshot(`${base}/out`)];
  await workdir.undo([await turn("rm -r a b d; ln -s ../out/a a; ln ../out/a b; ln -s ../out d")]);
  expect([snapshot(work), snapshot(`${base}/out`)]).toEqual([original, outside]);
});

test.for([
  ["removes the rules", "rm .gitignore; echo more >> .env; touch cache/new"],
  ["adds them to git", "git add -f .env cache"],
  ["moves them", "mv .env env.txt; mv cache kept"],
])("never shows or deletes ignored files when the agent %s", async ([, command]) => {
  const { workdir, turn, sh } = await project(
    `printf '.env\\ncache/\\n' > .gitignore; mkdir cache; echo secret | tee .env cache/x; ${commitAll}`,
  );
  const turns = [await turn(command!), await turn("touch other")];
  expect(String(await workdir.diff(turns))).not.toContain("secret");
  await workdir.undo(turns);
  expect(sh("grep -rl secret . --exclude-dir=.git").trim().split("\n")).toHaveLength(2);
  expect(sh("cat .gitignore")).toBe(".env\ncache/\n");
});

test.for(["small", "large"] as const)(
  "keeps a file that the agent moved out of an ignored folder, and takes back other moves (%s)",
  async (size) => {
    const { work, workdir, turn, sh } = await project(
      `${sizes[size]}; echo data > .gitignore; mkdir data; echo 1 > a; echo only copy > data/raw`,
    );
    await letAge(`${work}/data/raw`);
    const turns = [await turn("mkdir new; mv data/raw a new; echo 2 >> new/a")];
    expect((await workdir.changes(turns)).uncovered).toEqual([{ path: "new/raw", status: "added" }]);
    await workdir.undo(turns);
    expect(sh("ls new; cat a new/raw")).toBe("raw\n1\nonly copy\n");
  },
);

test("keeps a file that was moved out of an ignored folder, also after an interrupted checkpoint", async () => {
  const { work, state, workdir, sh } = await project(
    "echo data > .gitignore; mkdir data; echo only copy > data/raw",
  );
  await letAge(`${work}/data/raw`);
  const before = await workdir.checkpoint();
  sh("mv data/raw .; touch new");
  for (const store of readdirSync(`${state}/checkpoints`)) rmSync(`${state}/checkpoints/${store}/latest`);
  await workdir.undo([{ before, after: await workdir.checkpoint({ since: before }) }]);
  expect(sh("ls; cat raw")).toBe("data\nraw\nonly copy\n");
});

test.for(["small", "large"] as const)(
  "does not write over a file from an ignored folder that took a covered one's place (%s)",
  async (size) => {
    const { work, workdir, turn, sh } = await project(
      `${sizes[size]}; echo data > .gitignore; mkdir -p d/e data/d/e; echo 1 | tee a b c kept d/e/x; echo only copy | tee data/d/e/x data/raw`,
    );
    await letAge(`${work}/data/raw`);
    const turns = [await turn("mv data/raw a; rm -r d; mv data/d d; mv b c; echo 2 >> kept")];
    await expect(workdir.undo(turns)).rejects.toMatchObject({ paths: ["a", "d/e/x"] });
    expect(sh("cat a d/e/x")).toBe("only copy\nonly copy\n");
  },
);

test("does not write over an ignored file that the agent moved onto a covered one", async () => {
  const { workdir, turn, sh } = await project("echo .env > .gitignore; echo secret > .env; echo 1 > sample");
  await expect(workdir.undo([await turn("mv .env sample")])).rejects.toMatchObject({ paths: ["sample"] });
  expect(sh("cat sample")).toBe("secret\n");
});

test("a file stays covered when the agent ignores it", async () => {
  const { work, workdir, turn } = await project("echo 1 > a");
  const original = snapshot(work);
  await workdir.undo([await turn("echo a > .gitignore; echo 2 > a"), await turn("touch b")]);
  expect(snapshot(work)).toEqual(original);
});

test.for([
  ["edited the same files", "echo 2 | tee a d/x new", "echo 3 | tee a new", ["a", "new"]],
  ["made a deleted file again", "rm a d/x", "echo 3 > a", ["a"]],
  ["changed permissions", "echo 2 > a", "chmod 600 a", ["a"]],
  ["put a link on the way", "rm a d/x", "rmdir d; mkdir ../out; ln -s ../out d", ["d"]],
  ["filled a folder that must go", "rm a; mkdir a; touch a/x", "touch a/mine", ["a/mine"]],
] as const)("changes nothing when the user %s", async ([, agent, user, paths]) => {
  const { work, workdir, turn, sh } = await project("mkdir d; echo 1 | tee a d/x");
  const turns = [await turn(agent)];
  sh(user);
  const edited = snapshot(work);
  await expect(workdir.undo(turns)).rejects.toMatchObject({
    code: "UndoConflict",
    paths,
    message: expect.stringContaining(`"${paths[0]}"`),
  });
  expect(snapshot(work)).toEqual(edited);
});

test("keeps the user's edits between and after turns out of the diff and the undo", async () => {
  const { workdir, turn, sh, changed } = await project("echo 1 | tee a b c");
  const first = await turn("echo 2 > a; mkdir new; touch new/x passing");
  sh("echo user | tee b c new/mine");
  const second = await turn("echo 3 > a; echo agent >> c; rm passing");
  sh("echo later > d");
  expect(await changed(first, second)).toEqual(["modified a", "modified c", "added new/x"]);
  expect(String(await workdir.diff([first, second])).match(/^[+-]\w+$/gm)).toEqual(["-1", "+3", "+agent"]);
  await workdir.undo([first, second]);
  expect(sh("grep -r '' . | sort; ls new")).toBe(
    "./a:1\n./b:user\n./c:user\n./d:later\n./new/mine:user\nmine\n",
  );
});

test("a user's edit between two edits of one file allows undoing only the later turn", async () => {
  const { workdir, turn, sh } = await project("echo 1 > a");
  const first = await turn("echo first >> a");
  sh("echo user >> a");
  const second = await turn("echo second >> a");
  expect(String(await workdir.diff([first, second])).match(/^[+-]\w+$/gm)).toEqual(["+first", "+second"]);
  await expect(workdir.undo([first, second])).rejects.toMatchObject({ paths: ["a"] });
  await workdir.undo([second]);
  expect(sh("cat a")).toBe("1\nfirst\nuser\n");
});

test("a job can be undone, continued and undone again", async () => {
  const { workdir, turn, sh } = await project("echo 1 > a");
  const first = await turn("echo 2 > a");
  await workdir.undo([first]);
  await workdir.undo([first, await turn("echo 3 > a")]);
  expect(sh("cat a")).toBe("1\n");
});
