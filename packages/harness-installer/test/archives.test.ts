import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readTar } from "../src/archive/read-tar.ts";
import { writeEntries } from "../src/archive/write-entries.ts";
import { install, listInstallations, resolveProgram } from "../src/index.ts";
import { agent, type Item, serveArchive, tar, tarGz, zip } from "./support/archives.ts";
import { scratch } from "./support/scratch.ts";

const tarBz2 = async (items: Item[]) => execFileSync("bzip2", { input: await tar(items) });
const link = (name: string, linkname: string): Item => ({ name, type: "symlink", linkname });

async function installArchive(archive: Buffer) {
  return install(await serveArchive(archive), { root: scratch() });
}

async function expectRefusal(archive: Buffer, message: RegExp): Promise<void> {
  const root = scratch();
  const error = { code: "BadArchive", message: expect.stringMatching(message) };
  await expect(install(await serveArchive(archive), { root })).rejects.toMatchObject(error);
  expect(listInstallations(root)).toEqual([]);
  expect(
    readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()),
  ).toEqual([]);
}

describe.each([
  ["tar.gz", tarGz],
  ["tar.bz2", tarBz2],
  ["zip", zip],
] as const)(".%s", (_, make) => {
  test("keeps programs runnable and relative links as links", async () => {
    const data = randomBytes(300_000);
    const items = [
      { ...agent, mode: 0o4777 },
      link("lib/current", "v1"),
      { name: "lib/v1/data", text: data },
      link("lib/up", "../bin"),
      link("dangling", "none"),
    ];
    const installation = await installArchive(await make(items));
    const { folder } = installation;
    expect(statSync(join(folder, "bin/agent")).mode & 0o7122).toBe(0o100);
    expect(execFileSync(resolveProgram(installation, "./lib/up/agent").path, { encoding: "utf8" })).toBe(
      "ran\n",
    );
    expect(readlinkSync(join(folder, "lib/current"))).toBe("v1");
    expect(readFileSync(join(folder, "lib/current/data")).equals(data)).toBe(true);
  });

  test.each<[string, Item[]]>([
    ["a name that climbs", [{ name: "../../out" }]],
    ["an absolute name", [{ name: "/tmp/oz0-archive-test-escape" }]],
    ["a link that climbs", [link("lib/out", "../..")]],
    ["an absolute link", [link("out", "/none")]],
    ["links that climb only together", [link("out", "a/up/.."), link("a/up", "..")]],
    ["a link that leaves and comes back", [link("out", "../files/bin")]],
    ["a loop of links", [link("a", "b"), link("b", "a")]],
  ])("refuses %s", async (_, items) => {
    await expectRefusal(
      await make([agent, ...items]),
      /outside the install folder|invalid relative path|absolute path/,
    );
  });

  test("writes nothing through a link", async () => {
    const outside = scratch();
    await expectRefusal(await make([link("out", outside), { name: "out/file" }]), /EEXIST/);
    expect(readdirSync(outside)).toEqual([]);
  });

  test("refuses an archive that was cut short", async () => {
    const archive = await make([{ name: "data", text: randomBytes(100_000) }]);
    await expectRefusal(archive.subarray(0, 50_000), /unexpected end|damaged|truncated/i);
  });
});

test("a hard link may point inside only, and a pipe is refused", async () => {
  const { folder } = await installArchive(
    await tarGz([agent, { name: "copy", type: "link", linkname: "bin/agent" }]),
  );
  expect(readFileSync(join(folder, "copy"), "utf8")).toBe(agent.text);
  await expectRefusal(await tarGz([{ name: "copy", type: "link", linkname: "../../download" }]), /outside/);
  await expectRefusal(await tarGz([{ name: "pipe", type: "fifo" }]), /not a file, a folder or a link/);
});

test("refuses a bomb by what it declares, and one that understates its size", async () => {
  const declaring = async (size: number) => {
    const archive = await zip([{ name: "zeros", text: Buffer.alloc(1e6) }]);
    archive.writeUInt32LE(size, archive.indexOf("PK\x01\x02") + 24);
    return archive;
  };
  await expectRefusal(await declaring(2 ** 31), /archive bomb/);
  await expectRefusal(await declaring(10), /too many bytes/);
});

test("refuses what is no archive, or nests without end", async () => {
  await expectRefusal(Buffer.from("<html>"), /not a .tar.gz, .tar.bz2 or .zip/);
  await expectRefusal(gzipSync("x".repeat(2000)), /tar header/i);
  await expectRefusal(await tarGz([{ name: `${"a/".repeat(100)}b` }]), /folders deep/);
});

test("names bzip2 when it is missing", async () => {
  const source = await serveArchive(await tarBz2([agent]));
  vi.stubEnv("PATH", scratch());
  await expect(install(source, { root: scratch() })).rejects.toThrow("bzip2 is not on the PATH");
});

test("a program is a file inside the archive", async () => {
  const installation = await installArchive(await tarGz([agent]));
  for (const name of ["agent", "bin", "../install.json", process.execPath, "constructor", "bin/agent/more"]) {
    expect(() => resolveProgram(installation, name)).toThrow("at its top are: bin.");
  }
});

test("no accepted set of links resolves outside the folder", async () => {
  const path = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((all) => all.join("/"));
  const links = fc.array(fc.record({ name: path("a", "b"), target: path("a", "b", "..", ".") }), {
    minLength: 1,
    maxLength: 4,
  });
  let resolved = 0;
  const property = fc.asyncProperty(links, async (entries) => {
    const folder = scratch();
    async function* read() {
      for (const entry of entries) yield { type: "symlink" as const, ...entry };
    }
    if (
      !(await writeEntries(read(), { folder, maxBytes: 1e6 }).then(
        () => true,
        () => false,
      ))
    )
      return;
    for (const { name } of entries) {
      if (!statSync(join(folder, name), { throwIfNoEntry: false })) continue;
      expect(realpathSync.native(join(folder, name))).toContain(folder);
      resolved++;
    }
  });
  await fc.assert(property, { numRuns: 400 });
  expect(resolved).toBeGreaterThan(20);
});

test("whatever is accepted of files and hard links unpacks as the system's tar does", async () => {
  const name = fc.constantFrom("a", "./a", "b", "d/a", "d//a", "d/./b", "d", "d/../a", "../a");
  const item: fc.Arbitrary<Item> = fc.oneof(
    fc.record({ name, text: fc.constantFrom("one", "two"), mode: fc.constantFrom(0o644, 0o755) }),
    fc.record({ name, type: fc.constant("link" as const), linkname: name }),
  );
  const listing = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .sort()
      .map((path) => {
        const stats = lstatSync(join(folder, path));
        return [path, stats.isFile() && readFileSync(join(folder, path), "utf8"), stats.mode & 0o100];
      });
  const property = fc.asyncProperty(fc.array(item, { minLength: 1, maxLength: 4 }), async (items) => {
    const [root, theirs, input] = [scratch(), scratch(), await tar(items)];
    const folder = join(root, "ours");
    mkdirSync(folder);
    const failure = await writeEntries(readTar(Readable.from([input]), 1e6), { folder, maxBytes: 1e6 }).catch(
      () => true,
    );
    expect(readdirSync(root)).toEqual(["ours"]);
    if (failure) return;
    spawnSync("tar", ["-xf", "-"], { cwd: theirs, input });
    expect(listing(folder)).toEqual(listing(theirs));
  });
  const replaced: Item[] = [
    { name: "a", text: "one" },
    { name: "b", type: "link", linkname: "a" },
    { name: "a", text: "two", mode: 0o755 },
  ];
  await fc.assert(property, { examples: [[replaced]] });
});
