import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { afterAll, describe, expect, test } from "vitest";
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
    ["allowed", touch("search", "src")],
    ["allowed", touch("read", ".envrc", "loop/x")],
    ["allowed", touch("think")],
  ])("has %s: %j", async (expected, call) => expect(await verdict(setup, call)).toBe(expected));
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
