import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const boot = fileURLToPath(new URL("../dist/boot.cjs", import.meta.url));

/** The built loader, with a program that prints one word. */
function createProgram() {
  const root = mkdtempSync(join(tmpdir(), "oz0-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const home = join(root, "home");
  const folder = join(home, "code-cache");
  cpSync(boot, join(root, "boot.cjs"));
  return {
    root,
    home,
    write: (body: string) =>
      writeFileSync(join(root, "main.js"), `(function(module,require,__import){${body}})`),
    run: () =>
      execFileSync(process.execPath, [join(root, "boot.cjs")], { env: { OZ0_HOME: home }, encoding: "utf8" }),
    cacheFile: () => join(folder, readdirSync(folder)[0]!),
  };
}

test("compiled code is used again, but never for other source of the same length", () => {
  const { home, write, run, cacheFile } = createProgram();
  mkdirSync(home);
  write('console.log("old")');
  expect(run()).toBe("old\n");
  const { ino } = statSync(cacheFile());
  expect(run()).toBe("old\n");
  expect(statSync(cacheFile()).ino).toBe(ino);

  write('console.log("new")');
  expect(run()).toBe("new\n");
});

test("a damaged cache is not run", () => {
  const { home, write, run, cacheFile } = createProgram();
  mkdirSync(home);
  write('console.log("whole")');
  run();
  const stored = readFileSync(cacheFile(), "latin1");
  expect(stored).toContain("whole");
  for (const damaged of [stored.replace("whole", "wrong"), stored.slice(0, 100)]) {
    writeFileSync(cacheFile(), damaged, "latin1");
    expect(run()).toBe("whole\n");
  }
});

test("a package outside the bundle is imported as a module, and no home is made", () => {
  const { root, home, write, run } = createProgram();
  const folder = join(root, "node_modules/outside");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ exports: { import: "./index.mjs" } }));
  writeFileSync(join(folder, "index.mjs"), 'export const word = await "outside";');
  write('__import("outside").then(({ word }) => console.log(word))');
  expect(run()).toBe("outside\n");
  expect(existsSync(home)).toBe(false);
});
