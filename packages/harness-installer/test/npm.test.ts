import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  createLockfile,
  currentPlatform,
  install,
  type Installation,
  listInstallations,
  resolveProgram,
} from "../src/index.ts";
import { agent, tarGz } from "./support/archives.ts";
import { startRegistry } from "./support/registry.ts";
import { listen, scratch } from "./support/scratch.ts";

const pin = "npm:@acme/agent@1.0.0";
const manifest = { name: "@acme/agent", version: "1.0.0" };
const thisMachine = { os: [process.platform], cpu: [process.arch] };

function run(installation: Installation, name: string): string {
  const [file, ...args] = resolveProgram(installation, name).command;
  return execFileSync(file!, args, { encoding: "utf8", env: {} }).trim();
}

test("a lockfile holds a floating dependency still, and refuses changed content", async () => {
  const registry = await startRegistry();
  const cli = {
    name: "cli",
    text: '#!/usr/bin/env -S node --no-warnings\nconsole.log(require("core/package.json").version, process.execArgv[0])',
  };
  await registry.publish({ ...manifest, bin: { agent: "cli" }, dependencies: { core: "^1.0.0" } }, [cli]);
  const core = await registry.publish({ name: "core", version: "1.0.0" });
  const lockfile = await createLockfile(pin);
  expect(lockfile).not.toContain("127.0.0.1");
  await registry.publish({ name: "core", version: "1.1.0" });

  const root = scratch();
  const genuine = registry.tarballs.get(core)!;
  registry.tarballs.set(core, await tarGz([{ name: "package/package.json", text: "{}" }]));
  await expect(install({ package: pin, lockfile }, { root })).rejects.toThrow("EINTEGRITY");
  expect(listInstallations(root)).toEqual([]);

  registry.tarballs.set(core, genuine);
  const messages: string[] = [];
  const savedOnWindows = `\uFEFF${lockfile.replaceAll("\n", "\r\n")}`;
  const locked = await install(
    { package: pin, lockfile: savedOnWindows },
    { root, onProgress: ({ message }) => messages.push(message) },
  );
  expect(run(locked, "agent")).toBe("1.0.0 --no-warnings");
  expect(resolveProgram(locked, "agent").isNodeScript).toBe(true);
  expect(messages).toContain(`Installing ${pin}: package 2`);

  registry.requests.length = 0;
  expect(await install({ package: pin, lockfile }, { root })).toEqual(locked);
  expect(registry.requests).toEqual([]);
  expect(() => resolveProgram(locked, "agnet")).toThrow("Its programs are: agent.");
});

test("one lockfile serves a map by platform, whose package declares no bin", async () => {
  const registry = await startRegistry();
  await registry.publish({ name: "agent-here", version: "1.0.0", ...thisMachine }, [
    { ...agent, mode: 0o644 },
  ]);
  await registry.publish({ name: "agent-there", version: "1.0.0", os: ["aix"] });
  const packages = { [currentPlatform]: "npm:agent-here@1.0.0", "aix/ppc64": "npm:agent-there@1.0.0" };

  const installation = await install(
    { package: packages, lockfile: await createLockfile(packages) },
    { root: scratch() },
  );
  expect(run(installation, "bin/agent")).toBe("ran");
  expect(resolveProgram(installation, "bin/agent").isNodeScript).toBe(false);
  expect(existsSync(join(installation.folder, "node_modules/agent-there"))).toBe(false);
});

test("install scripts run only when the source asks", async () => {
  const registry = await startRegistry();
  await registry.publish({ ...manifest, hasInstallScript: true, scripts: { postinstall: "touch built" } });
  const root = scratch();
  const built = async (installScripts?: boolean) =>
    existsSync(join((await install({ package: pin, installScripts }, { root })).packageFolder, "built"));
  expect([await built(), await built(true)]).toEqual([false, true]);
});

test("a project around the root changes nothing, and the pin beats the latest version", async () => {
  const registry = await startRegistry();
  await registry.publish(manifest, [{ name: "main.js", text: "console.log('pinned')" }]);
  await registry.publish({ ...manifest, version: "1.0.1" });
  const project = scratch();
  const theirs = await listen((_, response) => response.writeHead(404).end());
  writeFileSync(join(project, ".npmrc"), `registry=${theirs.url}\n@acme:registry=${theirs.url}`);
  const workspaces = ["**", "installs/.partial/*/*/files"];
  writeFileSync(join(project, "package.json"), JSON.stringify({ workspaces, dependencies: { theirs: "1" } }));
  vi.stubEnv("npm_config_local_prefix", project);

  expect(run(await install({ package: pin }, { root: join(project, "installs") }), "main.js")).toBe("pinned");
  expect(existsSync(join(project, "node_modules"))).toBe(false);
});

test("an install that lacks this platform's optional package fails, and works once that is there", async () => {
  const registry = await startRegistry();
  await registry.publish({ ...manifest, optionalDependencies: { here: "1.0.0", there: "1.0.0" } });
  await registry.publish({ name: "there", version: "1.0.0", os: ["aix"] });
  const here = await registry.publish({ name: "here", version: "1.0.0", ...thisMachine });
  const tarball = registry.tarballs.get(here)!;
  const root = scratch();

  registry.tarballs.delete(here);
  await expect(install({ package: pin }, { root })).rejects.toThrow("could not get node_modules/here");
  registry.tarballs.set(here, tarball);
  expect(existsSync(join((await install({ package: pin }, { root })).folder, "node_modules/here"))).toBe(
    true,
  );
});

test("npm goes through the user's proxy, and an abort ends it", async () => {
  await startRegistry();
  const controller = new AbortController();
  const proxy = await listen(() => controller.abort(new Error("enough")));
  proxy.server.on("connect", () => controller.abort(new Error("enough")));
  vi.stubEnv("HTTP_PROXY", proxy.url);
  await expect(install({ package: pin }, { root: scratch(), signal: controller.signal })).rejects.toThrow(
    /^enough$/,
  );
});

test("says so when npm is missing", async () => {
  vi.stubEnv("PATH", scratch());
  await expect(
    install({ package: pin }, { root: scratch() }).finally(vi.unstubAllEnvs),
  ).rejects.toMatchObject({ code: "MissingTool" });
});

const lock = (packages: object) => JSON.stringify({ packages });
const own = { "node_modules/@acme/agent": { version: "1.0.0", integrity: "sha512-x" } };

test.each([
  ["{", "is not an npm lockfile"],
  [lock({}), "does not hold that package"],
  [lock({ "node_modules/@acme/agent": { version: "0.9.0" } }), "locks version 0.9.0"],
  [lock({ ...own, "node_modules/core": { version: "1.0.0" } }), "has no integrity"],
  [lock({ ...own, "node_modules/../../core": { integrity: "sha512-x" } }), "outside node_modules"],
])("refuses the lockfile %s", async (lockfile, message) => {
  await startRegistry();
  await expect(install({ package: pin, lockfile }, { root: scratch() })).rejects.toThrow(message);
});
