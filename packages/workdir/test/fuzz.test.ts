import {
  appendFileSync,
  chmodSync,
  cpSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Turn, WorkdirError } from "../src/index.ts";
import { attempt, look, onDisk, parentOf } from "../src/paths.ts";
import { commitPatch } from "../src/remote/index.ts";
import { project, sizes, snapshot } from "./scratch.ts";

// One character for each byte, so that some are not UTF-8.
const oddName = fc.oneof(
  fc.constantFrom(".gitattributes", ".git ", "git~1", ":(top)a", "-r", "dev", "null"),
  fc.string({
    unit: fc.constantFrom(...'a \t\r\n"\\*[!#:\x01\x85\xa0\xe9'.split("")),
    minLength: 1,
    maxLength: 3,
  }),
);
const path = fc.array(fc.nat(2), { minLength: 1, maxLength: 3 });
const kind = fc.constantFrom("write", "write", "append", "remove", "mkdir", "link", "chmod", "share", "move");
const steps = fc.array(fc.tuple(kind, path, path), { maxLength: 8, size: "max" });
const names = fc.uniqueArray(oddName, { minLength: 3, maxLength: 3 });
type Steps = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays steps in a folder. Each line that is written is unique, and names its author. */
function createEditor(root: string, names: string[]) {
  let written = 0;
  return (author: string, list: Steps) => {
    for (const [kind, ...indexes] of list) {
      const [path, other] = indexes.map((each) => each.map((index) => names[index]).join("/")) as [
        string,
        string,
      ];
      const [file, line] = [onDisk(root, path), `${author}-${written++}.\n`];
      const inPlaceOfIt = (make: () => void) => () => {
        rmSync(file, { recursive: true, force: true });
        mkdirSync(onDisk(root, parentOf(path)), { recursive: true });
        make();
      };
      attempt(
        {
          write: inPlaceOfIt(() => writeFileSync(file, written % 3 === 0 ? `\0\r${line}` : line)),
          mkdir: inPlaceOfIt(() => mkdirSync(file)),
          link: inPlaceOfIt(() => symlinkSync(Buffer.from(other, "latin1"), file)),
          remove: () => rmSync(file, { recursive: true }),
          append: () => appendFileSync(file, line),
          chmod: () => chmodSync(file, 0o700),
          share: () => chmodSync(file, look(file)!.mode | 0o020),
          move: () => renameSync(file, onDisk(root, other)),
        }[kind],
      );
    }
  };
}

async function open(setUp: string, names: string[]) {
  const opened = await project(setUp);
  const { workdir } = opened;
  const edit = createEditor(workdir.path, names);
  async function play(list: Steps): Promise<Turn> {
    const before = await workdir.checkpoint();
    edit("agent", list);
    return { before, after: await workdir.checkpoint({ since: before }) };
  }
  return { ...opened, edit, play };
}

const someTurns = fc.array(steps, { minLength: 1, maxLength: 3 });

test.for([
  ["small", 15],
  ["large", 5],
] as const)("any turns in a %s folder can be undone", async ([size, numRuns]) => {
  const property = fc.asyncProperty(names, steps, someTurns, async (names, setUp, script) => {
    const { work, workdir, edit, play } = await open(sizes[size], names);
    edit("user", setUp);
    const original = snapshot(work);
    const turns = [];
    for (const list of script) turns.push(await play(list));
    await workdir.undo(turns);
    expect(snapshot(work)).toEqual(original);
  });
  await fc.assert(property, { numRuns });
});

test("whatever the user writes between and after turns, an undo keeps it or changes nothing", async () => {
  const few = steps.map((list) => list.slice(0, 3));
  const rounds = fc.array(fc.tuple(steps, few), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(names, steps, rounds, async (names, setUp, script) => {
    const { work, workdir, edit, play } = await open("", names);
    const usersLines = () =>
      Object.values(snapshot(work))
        .join()
        .match(/user-\d+\./g) ?? [];
    edit("first", setUp);
    const turns = [];
    for (const [agent, user] of script) {
      turns.push(await play(agent));
      edit("user", user);
    }
    const [before, lines] = [snapshot(work), usersLines()];
    const refusal = await workdir.undo(turns).then(
      () => undefined,
      (error: WorkdirError) => error.code ?? error,
    );
    if (refusal) expect([refusal, snapshot(work)]).toEqual(["UndoConflict", before]);
    expect(usersLines()).toEqual(expect.arrayContaining(lines));
  });
  await fc.assert(property, { numRuns: 15 });
});

test("the patch of any turns gives the files that git itself finds", async () => {
  // Git 2.39 cannot apply its own binary patch below a folder whose name ends in a space.
  const applicable = names.filter((list) => !list.some((name) => name.endsWith(" ")));
  const property = fc.asyncProperty(applicable, steps, someTurns, async (names, setUp, script) => {
    const { base, work, sh, workdir, edit, play } = await open(
      "git init -q --template=; git config core.protectNTFS false",
      names,
    );
    const add = "git add -A --ignore-errors || true;";
    edit("user", setUp);
    const first = sh(`${add} git commit -q --allow-empty -m first; git rev-parse HEAD`).trim();
    const copy = join(base, "copy");
    cpSync(join(work, ".git"), join(copy, ".git"), { recursive: true });
    const turns = [];
    for (const list of script) turns.push(await play(list));
    const patch = await workdir.diff(turns, { binary: true });
    const commit = await commitPatch({ url: "none" }, copy, {
      base: first,
      parent: first,
      patch,
      message: "m",
    });
    expect(sh(`git ls-tree -r ${commit}`, copy)).toBe(
      sh(`git read-tree --empty; ${add} git ls-tree -r $(git write-tree)`),
    );
  });
  await fc.assert(property, { numRuns: 8 });
});
