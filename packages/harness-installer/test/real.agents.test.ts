import { execFile, execFileSync, spawnSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { createReadStream, existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createLockfile, currentPlatform, findInstallation, install, resolveProgram } from "../src/index.ts";
import { agent, serveArchive, tar, zip } from "./support/archives.ts";
import { buildInstaller } from "./support/installer-process.ts";
import { listen, scratch, useSettings } from "./support/scratch.ts";

const lacksUv = spawnSync("uv", ["--version"]).error !== undefined && process.env.CI !== "true";

test("installs goose from its makers' package", async ({ skip }) => {
  skip(currentPlatform !== "linux/amd64", "the package is for linux/amd64");
  const packages = { "linux/amd64": "npm:@aaif/goose-binary-linux-x64@1.52.0" };
  const installation = await install(
    { package: packages, lockfile: await createLockfile(packages) },
    { root: scratch() },
  );
  const { path } = resolveProgram(installation, "bin/goose");
  expect(execFileSync(path, ["--version"], { env: { HOME: scratch() }, encoding: "utf8" })).toContain(
    "1.52.0",
  );
});

test("installs a wheel from the user's index, whatever a parent folder says", async ({ skip }) => {
  skip(lacksUv, "uv is not on the PATH");
  const wheel = (version: string) => {
    const info = `acme_agent-${version}.dist-info`;
    return zip([
      { name: "acme_agent.py", text: `def main(): print("${version}")` },
      { name: `${info}/METADATA`, text: `Metadata-Version: 2.1\nName: acme-agent\nVersion: ${version}\n` },
      { name: `${info}/WHEEL`, text: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n" },
      { name: `${info}/entry_points.txt`, text: "[console_scripts]\nacme = acme_agent:main\n" },
      { name: `${info}/RECORD` },
    ]);
  };
  const files = new Map([
    ["/acme_agent-1.0-py3-none-any.whl", await wheel("1.0")],
    ["/acme_agent-2.0-py3-none-any.whl", await wheel("2.0")],
    ["/acme_agent-3.0.tar.gz", Buffer.alloc(0)],
  ]);
  const page = [...files.keys()].map((path) => `<a href="${path}">${path.slice(1)}</a>`).join("");
  const { url } = await listen((request, response) =>
    response.setHeader("content-type", "text/html").end(files.get(request.url!) ?? page),
  );
  useSettings({ UV_DEFAULT_INDEX: url, UV_CACHE_DIR: scratch(), UV_PYTHON_DOWNLOADS: "never" });
  const root = scratch();
  writeFileSync(join(root, "uv.toml"), "offline = true");

  const installation = await install({ package: "pypi:acme-agent==1.0" }, { root });
  const { path, isNodeScript } = resolveProgram(installation, "acme");
  expect([execFileSync(path, { encoding: "utf8" }), isNodeScript]).toEqual(["1.0\n", false]);
  expect(existsSync(join(installation.readPaths[1]!, "lib"))).toBe(true);
  await expect(install({ package: "pypi:acme-agent==3.0" }, { root })).rejects.toThrow(
    /building from source is disabled/i,
  );
  await expect(install({ package: "pypi:acme-agent==9.0" }, { root })).rejects.toThrow("acme-agent==9.0");
});

test.each([
  ["tar.gz", "tar -c data | gzip -1 > archive"],
  ["zip", "zip -q -1 - data > archive"],
])("streams a 500 MB .%s in under 150 MB of memory", async (_, command) => {
  const cwd = scratch();
  const block = randomBytes(1e6);
  for (let count = 0; count < 500; count++) writeFileSync(join(cwd, "data"), block, { flag: "a" });
  execFileSync("sh", ["-c", command], { cwd });
  const archive = join(cwd, "archive");
  expect(statSync(archive).size).toBeGreaterThan(500e6);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(archive)) hash.update(chunk as Buffer);
  const { url } = await listen((_, response) => createReadStream(archive).pipe(response));
  useSettings();

  const source = { binaries: { [currentPlatform]: { url, sha256: hash.digest("hex") } } };
  // A forked process starts with its parent's peak, so a shell stands between.
  const args = [
    "-c",
    '"$@"; exit',
    "sh",
    process.execPath,
    await buildInstaller(),
    JSON.stringify(source),
    cwd,
  ];
  const { stdout } = await promisify(execFile)("sh", args);
  expect(statSync(join(findInstallation(source, cwd)!.folder, "data")).size).toBe(500e6);
  expect(Number(stdout)).toBeLessThan(150e6);
});

test("refuses gigabytes of padding after the last entry", async () => {
  const padding = gzipSync(Buffer.alloc(2 ** 26));
  const archive = Buffer.concat([gzipSync(await tar([agent])), ...Array.from({ length: 40 }, () => padding)]);
  await expect(install(await serveArchive(archive), { root: scratch() })).rejects.toThrow("archive bomb");
});
