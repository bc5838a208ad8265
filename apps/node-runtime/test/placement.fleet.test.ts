import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { stringify } from "yaml";
import { atLast, createFleet, type FleetNode, fleetTest, type TestFleet } from "./support/fleet.ts";
import { startGitServer } from "./support/git-server.ts";
import { call } from "./support/tools.ts";
import { PROVIDER_KEY, writeFiles } from "./support/world.ts";

const refused = (words: string) => ({ code: 2, stderr: expect.stringContaining(words) });
const through = ({ link }: FleetNode) => ({ OZ0_URL: link.url, OZ0_TOKEN: link.console.split("#token=")[1] });
const pausing = script(step.say("On."), step.waitForFile("go"));

fleetTest(
  "jobs go to nodes by their labels and load, with their plugin, and not to one that drains",
  async () => {
    const fleet = await createFleet();
    rmSync(fleet.plugin, { recursive: true });
    const one = ["--concurrency=1"];
    const [a] = await fleet.startNodes({ a: one, b: one, c: [...one, "--label=gpu"] });
    expect(await fleet.oz0("run", "coder", "Hi.", "--detach", "--label=a", "--label=gpu")).toMatchObject(
      refused("the labels a, gpu"),
    );
    expect(await fleet.nodeOf("d").oz0("serve", "--port=0", "--name=a")).toMatchObject(
      refused("Another node is named a"),
    );

    const jobs = await Promise.all([1, 2, 3].map(() => fleet.submit(pausing)));
    await Promise.all(jobs.map((job) => job.says("On.")));
    const byNode = new Map(await Promise.all(jobs.map(async (job) => [await job.node(), job] as const)));
    expect(byNode.size).toBe(3);
    const finishOn = (name: string) => writeFileSync(join(byNode.get(name)!.folder, "go"), "");

    // It waits at a, the first of three that are equally busy, and moves to the one that has room.
    const [fourth, picky] = [
      await fleet.submit("Hi."),
      await fleet.submit("Hi.", "--label=gpu", "--label=c"),
    ];
    finishOn("b");
    expect([(await fourth.ends()).status, await fourth.node()]).toEqual(["succeeded", "b"]);
    expect(await picky.get()).toMatchObject({ status: "queued" });
    finishOn("c");
    expect([(await picky.ends()).status, await picky.node()]).toEqual(["succeeded", "c"]);

    expect(await fleet.json("node", "drain", "a")).toMatchObject({ draining: true, unfinished: 1 });
    finishOn("a");
    expect((await byNode.get("a")!.ends()).status).toBe("succeeded");
    const later = await fleet.submit("Hi.");
    expect([(await later.ends()).status, await later.node()]).toEqual(["succeeded", "b"]);
    expect(await a.oz0("run", "coder", "Hi.", "--detach", "--cwd", fleet.workdir)).toMatchObject(
      refused("a is draining"),
    );

    const nowhere = fleet.watch(
      (await fleet.json("run", "coder", "Hi.", "--detach", "--cwd", join(fleet.root, "none"))).job,
    );
    expect((await nowhere.ends()).error?.message).toContain("has no folder");
  },
);

fleetTest("a job is continued and cancelled from anywhere, and undone only where its files are", async () => {
  const fleet = await createFleet({ agent: { harness: { requires_approval: ["execute"] } } });
  const [a, b, c] = await fleet.startNodes();
  const started = await c.oz0(
    "run",
    "coder",
    script(step.shell("touch one")),
    "--detach",
    "--json",
    "--on-approval=allow",
    "--cwd",
    fleet.workdir,
  );
  const job = fleet.watch(started.job);
  expect((await job.ends()).status).toBe("succeeded");
  expect(await fleet.json("job", "show", job.id)).toMatchObject({ node: "c" });

  const sent = await a.oz0(
    "job",
    "send",
    job.id,
    script(step.shell("touch two")),
    "--json",
    "--on-approval=deny",
  );
  expect([sent.finished.status, fleet.has("two"), await job.node()]).toEqual(["succeeded", false, "c"]);
  expect(existsSync(join(a.home, ".oz0/jobs"))).toBe(false);

  expect(await fleet.oz0("job", "diff", job.id)).toMatchObject(refused("are on the node c"));
  expect(await fleet.oz0("job", "undo", job.id)).toMatchObject(refused("are on the node c"));
  expect(await a.launch(["job", "undo", job.id], through(b)).finish()).toMatchObject(
    refused("are on the node c"),
  );
  expect(await fleet.json("job", "prune", "--older-than=0s")).toMatchObject({ jobs: [] });
  expect(fleet.has("one")).toBe(true);
  expect((await a.launch(["job", "undo", job.id], through(c)).finish()).code).toBe(0);
  expect(fleet.has("one")).toBe(false);

  const asking = script(step.shell("touch never"));
  const [running, parked, lost] = await Promise.all([
    fleet.submit(pausing, "--label=a"),
    fleet.submit(asking, "--label=b"),
    fleet.submit(asking, "--label=b"),
  ]);
  await Promise.all([running.says("On."), parked.asks(), lost.asks()]);
  expect(await fleet.json("job", "cancel", running.id)).toMatchObject({ status: "cancelled" });
  expect(await fleet.oz0("node", "remove", "b")).toMatchObject(refused("b is up"));
  expect((await b.process.kill("SIGTERM")).code).toBe(0);
  expect(await fleet.oz0("job", "resume", parked.id)).toMatchObject(refused("the node b, which is down"));
  expect(await fleet.json("job", "cancel", parked.id)).toMatchObject({ status: "cancelled" });
  await fleet.json("node", "remove", "b");
  expect((await lost.ends()).error?.code).toBe("NodeLost");
  expect(await fleet.json("approvals", "list")).toEqual([]);
});

fleetTest(
  "a routine's repositories are shared among nodes, and each diff is read from anywhere",
  async () => {
    const fleet = await createFleet();
    const server = await startGitServer(fleet.root);
    const repos = ["one", "two", "three"].map((name) => server.add(name).fileUrl);
    const input = script(step.write("new.txt", "new\n"), step.say("On."), step.waitForFile("go"));
    const routine = { name: "each", agent: "coder", input, repos, concurrency: 3, labels: ["pool"] };
    writeFiles(fleet.plugin, { "routines/each.yaml": stringify(routine) });
    await fleet.json("plugin", "add", fleet.plugin);
    const pool = ["--label=pool", "--concurrency=2"];
    const [a] = await fleet.startNodes({ b: pool, c: pool });

    const fired = a.launch(["routine", "fire", "each", "--json"], through(a));
    await atLast(() => expect(fired.all("repo.job")).toHaveLength(3));
    const parts = fired.all("repo.job").map(({ id }) => fleet.watch(id));
    await Promise.all(parts.map((part) => part.says("On.")));
    const homes = await Promise.all(parts.map((part) => part.node()));
    expect(new Set(homes)).toEqual(new Set(["b", "c"]));
    for (const [index, { id }] of parts.entries())
      writeFiles(join(fleet.root, homes[index]!, ".oz0/jobs", id, "repo"), { go: "" });
    expect((await fired.finish()).finished.status).toBe("succeeded");
    expect((await fleet.oz0("job", "diff", parts[0]!.id)).stdout).toContain("+new\n");
  },
);

fleetTest("a routine is a schedule that fires once for the fleet, on a node with its labels", async () => {
  const routine = {
    name: "check",
    agent: "coder",
    schedule: "*/4 * * * * *",
    timezone: "europe/berlin",
    input: "Check.",
    labels: ["b"],
  };
  const fleet = await createFleet({ files: { "routines/check.yaml": stringify(routine) } });
  const nodes = await fleet.startNodes();
  const jobs = fleet.store.jobs("default");
  await atLast(async () =>
    expect((await jobs.list({ limit: 99, status: "succeeded" })).length).toBeGreaterThan(1),
  );
  const schedules = () => fleet.temporal.ask("schedule", "list");
  await atLast(async () =>
    expect(await schedules()).toMatchObject([{ scheduleId: "oz0-routine/default/check" }]),
  );
  await fleet.json("plugin", "remove", "team");
  await atLast(async () => expect(await schedules()).toEqual([]));

  const firings = await fleet.temporal.ask("workflow", "list", "--query=WorkflowType='fireRoutine'");
  expect((await jobs.list({ limit: 99 })).length).toBeLessThanOrEqual(firings.length);
  expect(nodes.map(({ process }) => process.stderr.includes("A routine fired"))).toEqual([
    false,
    true,
    false,
  ]);
  expect(nodes.map(({ home }) => readdirSync(join(home, ".oz0")).includes("jobs"))).toEqual([
    false,
    true,
    false,
  ]);
  expect(await readHistories(fleet)).not.toContain(routine.input);
});

fleetTest(
  "timers and events wake a parked job, and no prompt, secret or stream enters workflow history",
  async () => {
    const fleet = await createFleet({
      agent: { tools: ["oz.wait_for_event"] },
      model: () => "private-answer",
    });
    await fleet.startNodes();
    const wait = (input: Record<string, unknown>) => [
      step.model(),
      step.echo("answer"),
      step.say("private-stream"),
      ...call("oz.wait_for_event", input),
    ];
    const [timed, told] = await Promise.all([
      fleet.submit(script(...wait({ event: "private-prompt", timeout: "3s" }))),
      fleet.submit(script(...wait({ event: "private-name" }))),
    ]);
    await told.becomes({ status: "waiting", held: false });
    await fleet.json("event", "send", "private-name", '--data="private-data"');
    expect([(await timed.ends()).status, (await told.ends()).status]).toEqual(["succeeded", "succeeded"]);
    const trace = JSON.stringify([await timed.events(), await told.events()]);
    for (const part of ["prompt", "answer", "stream", "data"]) expect(trace).toContain(`private-${part}`);

    const ended = () => fleet.temporal.ask("workflow", "list", "--query=ExecutionStatus='Completed'");
    await atLast(async () => expect((await ended()).length).toBeGreaterThanOrEqual(2));
    const histories = await readHistories(fleet);
    expect(histories).toContain(`"id":"${timed.id}"`);
    for (const secret of [
      "private-",
      PROVIDER_KEY,
      fleet.root,
      new URL(fleet.env.OZ0_DATABASE_URL!).password,
    ])
      expect(histories).not.toContain(secret);
  },
);

/** Every event of every workflow, with its payloads decoded. */
async function readHistories({ temporal }: TestFleet): Promise<string> {
  const decoded: string[] = [];
  const decode = (key: string, value: unknown) => {
    if (key === "data")
      decoded.push(
        typeof value === "string" ? Buffer.from(value, "base64").toString() : JSON.stringify(value),
      );
    return value;
  };
  for (const { execution } of await temporal.ask("workflow", "list", "--limit=8")) {
    const history = await temporal.ask(
      "workflow",
      "show",
      `--workflow-id=${execution.workflowId}`,
      `--run-id=${execution.runId}`,
      "--no-json-shorthand-payloads",
    );
    decoded.push(JSON.stringify(history, decode));
  }
  return decoded.join("\n");
}
