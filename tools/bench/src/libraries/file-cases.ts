import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as installer from "@oz0/harness-installer";
import { copyStore, JobLog, openStore } from "@oz0/job-store";
import { createDatabase, startPostgres } from "@oz0/local-postgres";
import * as sandbox from "@oz0/sandbox";
import { openWorkdir } from "@oz0/workdir";
import { cloneRepository, commitPatch, pushCommit } from "@oz0/workdir/remote";
import { afterSuite, answerWith, type Cases, list, on, onList, repeatedly, writeFolder } from "./case.ts";

const file = (index: number): [string, string] => [
  `src/${index % 10}/${index}.ts`,
  `export const n = ${index};\n`,
];
const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], { cwd });

export const fileCases: Cases = {
  workdir: {
    "openWorkdir: changed files, from checkpoint to undo": (scale) => {
      const files = list(50 * scale, file);
      const root = writeFolder(files);
      const workdir = openWorkdir(root, writeFolder());
      return async () => {
        const lock = await workdir.lock({ holder: "bench", wait: false });
        const before = await workdir.checkpoint();
        for (const [path, text] of files) writeFileSync(join(root, path), `${text}// Changed.\n`);
        const turns = [{ before, after: await workdir.checkpoint({ since: before }) }];
        assert.equal((await workdir.changes(turns)).files.length, files.length);
        await workdir.diff(turns);
        await workdir.undo(turns);
        lock.release();
      };
    },
    "cloneRepository, commitPatch, pushCommit: files": (scale) => {
      const origin = writeFolder(list(50 * scale, file));
      for (const command of ["init -q", "add .", "commit -qm first", "rm -qr src"])
        git(origin, ...command.split(" "));
      const [remote, patch] = [{ url: `file://${origin}` }, git(origin, "diff", "HEAD")];
      let branches = 0;
      return async () => {
        const clone = writeFolder();
        const base = await cloneRepository(remote, clone, { depth: 1 });
        const commit = await commitPatch(remote, clone, { base, parent: base, patch, message: "Change" });
        await pushCommit(remote, clone, commit, `change-${branches++}`);
      };
    },
  },
  "job-store": {
    "JobLog, openStore: events, written and read": onList(1000, String, writeStore),
    "copyStore: events": async (scale) => {
      const postgres = await startPostgres();
      afterSuite.push(() => postgres.close());
      const folder = await writeStore(list(1000 * scale, String));
      return () => copyStore(folder, createDatabase(postgres.url));
    },
  },
  sandbox: {
    "checkWorkdir, findMaskedPaths: masks": on(
      (scale) => ({
        workdir: writeFolder(),
        masks: list(20 * scale, (index) => ({ path: `.${index}`, folder: true })),
      }),
      ({ workdir, masks }) => [
        sandbox.checkWorkdir(workdir, { stateRoot: `${workdir}.state` }),
        sandbox.findMaskedPaths(workdir, masks),
      ],
    ),
    diagnoseSandbox: repeatedly(() => sandbox.diagnoseSandbox(), 1),
    isPublicAddress: repeatedly(() => sandbox.isPublicAddress("10.0.0.1")),
    "recoverSandbox: with nothing to recover": onList(
      20,
      () => writeFolder(),
      (folders) => Promise.all(folders.map((folder) => sandbox.recoverSandbox(folder))),
    ),
  },
  "harness-installer": {
    "findInstallation, listInstallations, resolveProgram: installs": async (scale) => {
      const archive = execFileSync("tar", ["-czC", writeFolder([["agent.js", ""]]), "agent.js"]);
      const root = writeFolder();
      // Zeros after the end make each archive another one.
      const sources = await Promise.all(
        list(5 * scale, (index) => serveArchive(Buffer.concat([archive], archive.length + index))),
      );
      for (const source of sources) await installer.install(source, { root });
      return () => {
        assert.equal(installer.listInstallations(root).length, sources.length);
        return installer.resolveProgram(installer.findInstallation(sources[0]!, root)!, "agent.js");
      };
    },
    "createLockfile: dependencies": async (scale) => {
      const registry = await serveRegistry(5 * scale);
      return async () => {
        const before = process.env;
        process.env = { ...before, npm_config_registry: registry, npm_config_cache: writeFolder() };
        await installer.createLockfile("npm:agent@1.0.0").finally(() => (process.env = before));
      };
    },
  },
};

async function writeStore(calls: string[]): Promise<string> {
  const folder = writeFolder();
  const store = await openStore(folder);
  const jobs = store.jobs("acme");
  const id = await jobs.create({ agent: "coder", title: "Work", prompt: "Work.", spec: {} });
  const lease = (await jobs.acquire(id))!;
  const log = new JobLog(lease, { committed() {}, failed: assert.ifError });
  for (const call of calls) await log.add({ type: "tool.progress", call, tool: "acme.execute", title: "ls" });
  await log.commit([{ type: "job.finished", status: "succeeded", output: "", error: null, cost_usd: 0 }]);
  await lease.release();
  let read = 0;
  for await (const events of jobs.events(id)) read += events.length;
  assert(read > calls.length);
  await store.close();
  return folder;
}

async function serveArchive(archive: Buffer): Promise<installer.Source> {
  const pin = { url: await answerWith(() => archive), sha256: hash("sha256", archive) };
  return { binaries: { [installer.currentPlatform]: pin } };
}

/** Every package exists, and `agent` depends on this many others. */
function serveRegistry(count: number): Promise<string> {
  return answerWith((path) => {
    const name = path.slice(1);
    const dependencies = Object.fromEntries(
      list(name === "agent" ? count : 0, (index) => [`part-${index}`, "1.0.0"]),
    );
    const dist = {
      tarball: `http://127.0.0.1/${name}.tgz`,
      integrity: `sha512-${hash("sha512", name, "base64")}`,
    };
    return JSON.stringify({ name, versions: { "1.0.0": { name, version: "1.0.0", dependencies, dist } } });
  });
}
