import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type JobEvent, openStore } from "@oz0/job-store";
import { hasTemporal, startTemporal } from "@oz0/local-temporal";
import { expect, onTestFinished, test, vi } from "vitest";
import { createWorld, Oz0, program, type Setup } from "./world.ts";

export const fleetTest = (name: string, body: () => Promise<void>) =>
  test(name, { timeout: 480_000 }, ({ skip }) => {
    skip(!hasTemporal && !process.env.CI, "temporal is not on the PATH");
    return body();
  });

/** Long enough for a lease to run out and a node to start, on a very busy machine. */
export const atLast = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 150_000, interval: 100 });

export type TestFleet = Awaited<ReturnType<typeof createFleet>>;
export type FleetNode = ReturnType<TestFleet["nodeOf"]>;

/** A Temporal server, a shared store, and a user whose machine is no node, with the world's plugin added. */
export async function createFleet(setup: Setup = {}, variables: Record<string, string> = {}) {
  const starting = startTemporal();
  onTestFinished(async () => (await starting).close());
  const world = await createWorld(setup);
  const [temporal] = await Promise.all([starting, world.json("plugin", "add", world.plugin)]);
  const store = await openStore(world.state, { databaseUrl: world.env.OZ0_DATABASE_URL });
  onTestFinished(() => store.close());
  const jobs = store.jobs("default");

  function nodeOf(name: string) {
    const home = join(world.root, name);
    mkdirSync(home);
    const env = { ...world.env, HOME: home, OZ0_TEMPORAL_ADDRESS: temporal.address, ...variables };
    const launch = (args: string[], more = {}) => {
      const launched = new Oz0(
        spawn(process.execPath, [program, ...args], { cwd: home, env: { ...env, ...more } }),
      );
      onTestFinished(async ({ task }) => {
        await launched.kill("SIGKILL");
        if (task.result?.state === "fail") console.error(`${name}: ${launched.stderr}`);
      });
      return launched;
    };
    const node = {
      name,
      home,
      launch,
      process: undefined as unknown as Oz0,
      link: { url: "", console: "" },
      /** Runs a command on the node's machine. */
      oz0: (...args: string[]) => launch(args).finish(),
      async start(flags: string[] = [], more = {}) {
        const started = (node.process = launch(["serve", "--port=0", "--json", ...flags], more));
        await atLast(() => expect(started.stdout.endsWith("\n") || started.code !== null).toBe(true));
        expect(started.code, started.stderr).toBeNull();
        node.link = JSON.parse(started.stdout);
        return node;
      },
    };
    return node;
  }

  function watch(id: string, folder = "") {
    const events = async () => {
      const all: JobEvent[] = [];
      for await (const page of jobs.events(id)) all.push(...page);
      return all;
    };
    const said = async () =>
      (await events()).map((event) => (event.type === "text" ? event.text : "")).join("");
    return {
      id,
      folder,
      events,
      get: async () => (await jobs.get(id))!,
      says: (text: string) => atLast(async () => expect(await said()).toContain(text)),
      becomes: (expected: object) => atLast(async () => expect(await jobs.get(id)).toMatchObject(expected)),
      asks: () =>
        atLast(
          async () => (await store.approvals("default").pending(id))[0]?.id ?? expect.fail("no approval yet"),
        ),
      ends: () =>
        atLast(async () => {
          const job = (await jobs.get(id))!;
          return (!job.held && job.outcome) || expect.fail(JSON.stringify(await events()));
        }),
      node: async () => (await store.members.get((await jobs.get(id))!.home ?? ""))?.name,
    };
  }

  return {
    ...world,
    temporal,
    store,
    nodeOf,
    watch,
    /** Starts the nodes a, b and c. Each has its name as a label. */
    startNodes: (flags: Record<string, string[]> = {}) =>
      Promise.all(
        ["a", "b", "c"].map((name) =>
          nodeOf(name).start(["--name", name, "--label", name, ...(flags[name] ?? [])]),
        ),
      ) as Promise<[ReturnType<typeof nodeOf>, ReturnType<typeof nodeOf>, ReturnType<typeof nodeOf>]>,
    /** Leaves a job, in a folder of its own, to the fleet. */
    async submit(prompt: string, ...flags: string[]) {
      const folder = mkdtempSync(join(world.root, "job-"));
      return watch(
        (await world.json("run", "coder", prompt, "--detach", "--cwd", folder, ...flags)).job,
        folder,
      );
    },
    async expectLedgerToMatchModel() {
      const rows: { calls: number }[] = await world.json("spend", "--by", "agent");
      expect(world.model.requests.length).toBeGreaterThan(0);
      expect(rows.reduce((sum, { calls }) => sum + calls, 0)).toBe(world.model.requests.length);
    },
  };
}
