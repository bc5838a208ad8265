import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { createPaths } from "../src/policy/paths.ts";
import { askAboutAll, run, touch, verdict } from "./helpers/open-session.ts";

const root = mkdtempSync(`${tmpdir()}/oz0-paths-`);
const workdir = `${root}/linked`;
for (const folder of ["work/src", "work/secrets/deep", "outside"])
  mkdirSync(`${root}/${folder}`, { recursive: true });
symlinkSync("work", workdir);
symlinkSync("../secrets/deep", `${workdir}/src/deep`);
symlinkSync("../.env", `${workdir}/src/dangling`);
symlinkSync(`${root}/outside`, `${workdir}/src/out`);
symlinkSync("loop", `${workdir}/loop`);
afterAll(() => rmSync(root, { recursive: true }));

describe("a deny rule", () => {
  const setup = {
    workdir,
    hooks: [{ name: "secrets", match: { paths: [".env", "secrets/**"] }, decision: "deny" as const }],
  };

  test.each([
    ".env",
    "./.env",
    `${workdir}/.env`,
    `${root}/work/.env`,
    "src/../.env",
    "../work//.env",
    "secrets/.hidden",
    "secrets/line\nbreak",
    "src/dangling",
    "src/deep/new.txt",
    "src/deep/../key",
    "src/out/../../.env",
  ])("refuses %j", async (path) =>
    expect(await verdict(setup, touch("edit", "a.txt", path))).toBe("refused"),
  );

  test.each([
    ["refused", run("cat .env")],
    ["refused", run("echo x > secrets/key")],
    ["refused", run("node --env-file=../.env x", { cwd: "src" })],
    ["asked", run("cat .e*")],
    ["asked", run("cd src && cat ../.env")],
    ["allowed", run("npm test")],
    ["asked", touch("edit")],
    ["asked", touch("read", "~/x")],
    ["asked", touch("search")],
    ["asked", touch("delete", ".")],
    ["asked", touch("search", "..")],
    ["asked", touch("read", "/proc/1234/cwd/.env")],
    ["allowed", run("cat /proc/cpuinfo")],
    ["allowed", touch("search", "src")],
    ["allowed", touch("read", ".envrc", "loop/x")],
    ["allowed", touch("think")],
  ])("has %s: %j", async (expected, call) => expect(await verdict(setup, call)).toBe(expected));
});

describe("a glob", () => {
  const denying = (glob: string) => ({
    hooks: [{ name: "kept", match: { paths: [glob] }, decision: "deny" as const }],
  });

  test.each([
    ["app/(auth)/**", "refused", touch("edit", "app/(auth)/page.tsx")],
    ["app/(auth)/**", "allowed", touch("edit", "app/auth/page.tsx")],
    ["app/[...slug]/*.tsx", "refused", touch("edit", "app/[...slug]/page.tsx")],
    ["[!a]*.key", "refused", touch("edit", "b.key")],
    ["[!a]*.key", "allowed", touch("edit", "a.key")],
    ["*.(key|pem)", "refused", touch("edit", "a.pem")],
    ["conf/*.key", "asked", touch("search", "conf")],
    ["conf/*.key", "asked", touch("delete", "conf")],
    ["conf/*.key", "allowed", touch("search", "conf/sub")],
    ["conf/**/*.key", "asked", touch("search", "conf/sub")],
    ["conf/**/*.key", "allowed", touch("delete", "conf/a.txt")],
    ["*/key", "asked", touch("search", "conf")],
    ["**/key", "asked", touch("search", "conf/sub")],
    ["{a/b,c}/key", "asked", touch("search", "a")],
  ])("%s has %s: %j", async (glob, expected, call) =>
    expect(await verdict(denying(glob), call)).toBe(expected),
  );

  test("with no wildcard covers the path that it spells, and a search of any folder above it", async () => {
    const name = fc
      .string({
        unit: fc.constantFrom(..."ab1 .-_()[]+@$^&#%=,~:;'\"é".split("")),
        minLength: 1,
        maxLength: 5,
      })
      .filter((text) => !/^(\.\.?|~)$/.test(text));
    const property = fc.asyncProperty(fc.array(name, { minLength: 2, maxLength: 3 }), async (names) => {
      const path = names.join("/");
      expect(await verdict(denying(path), touch("edit", path))).toBe("refused");
      expect(await verdict(denying(path), touch("edit", `${path}/below`))).toBe("refused");
      expect(await verdict(denying(path), touch("search", names[0]!))).not.toBe("allowed");
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

test("a path is resolved as the system resolves it", () => {
  const steps = fc.constantFrom(..."src secrets deep out work linked outside .. .. . ".split(" "));
  const paths = createPaths(workdir);
  const existing = fc
    .sample(fc.array(steps, { maxLength: 7 }), 5000)
    .map((names) => `${workdir}/${names.join("/")}`)
    .filter((path) => existsSync(path));
  const real = realpathSync(workdir);
  expect(existing.length).toBeGreaterThan(500);
  expect(existing.map((path) => resolve(real, paths.resolve(path)))).toEqual(
    existing.map((path) => realpathSync.native(path)),
  );
});

describe("an approve rule", () => {
  const approving = (...paths: string[]) => ({
    workdir,
    agent: askAboutAll,
    hooks: [{ name: "source", match: { paths }, decision: "approve" as const }],
  });

  test.each([
    ["allowed", touch("edit", "src/a.ts", `${workdir}/src/new/.hidden`)],
    ["asked", touch("edit", "src/a.ts", "package.json")],
    ["asked", touch("edit", "src/../package.json")],
    ["asked", touch("edit", "src/dangling")],
    ["asked", touch("edit", "src/out/a.ts")],
    ["asked", touch("edit", "src/deep/../a.ts")],
    ["asked", touch("edit")],
    ["asked", { ...touch("execute", "src/a.ts"), ...run("curl x") }],
  ])("has %s: %j", async (expected, call) => expect(await verdict(approving("src/**"), call)).toBe(expected));

  test.each(["../outside/x", "/etc/passwd", "src/out/x", "~/x"])("for ** stops short of %s", async (path) => {
    expect(await verdict(approving("**"), touch("edit", path))).toBe("asked");
  });
});
