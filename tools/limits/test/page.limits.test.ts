import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cappedNode, lacksCap, MiB, ROOM } from "./support/cap.ts";
import { readTables } from "./support/page.ts";

test("each table of the page has its tests", () => {
  const tested = readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith(".limits.test.ts"))
    .flatMap(
      (name) =>
        /^testLimits\("(.+?)"/m.exec(readFileSync(join(import.meta.dirname, name), "utf8"))?.[1] ?? [],
    );
  expect(tested.sort()).toEqual([...readTables().keys()].sort());
});

test.skipIf(lacksCap).each([
  ["buffers", `Buffer.alloc(${MiB}, 1)`],
  ["text", `Buffer.alloc(${MiB / 2}, 1).toString("hex")`],
])("the cap stops a program that keeps too much in %s (needs prlimit)", (_, mebibyte) => {
  const [prlimit, ...flags] = cappedNode;
  const keep = (bytes: number) =>
    spawnSync(prlimit!, [...flags, "-e", `Array.from({ length: ${bytes / MiB} }, () => ${mebibyte})`]).status;
  expect(keep(ROOM / 4)).toBe(0);
  expect(keep(ROOM * 1.25)).not.toBe(0);
});
