import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { hashToken } from "@oz0/job-store";
import { expect, test } from "vitest";
import { z } from "zod";
import { readUpload } from "../src/cli/client/upload.ts";
import { operations } from "../src/control/operations/index.ts";
import { submit } from "./support/detached.ts";
import { git } from "./support/git.ts";
import { serve } from "./support/node.ts";
import { createWorld, eventually, PROVIDER_KEY } from "./support/world.ts";

const asksForCommands = { agent: { harness: { requires_approval: ["execute"] } } };
const refusal = (status: number, code: string, words: string | RegExp) => ({
  status,
  body: { error: { code, message: expect.stringMatching(words) } },
});

test("a job is submitted once, approved by a named token, streamed, and hidden from other tenants", async () => {
  const world = await createWorld(asksForCommands);
  const node = await serve(world);
  const { admin } = node;
  const [ana, other] = [await node.holder("approver", "default", "ana"), await node.holder("admin", "other")];
  const changes = await ana.stream<{ changed: string }>("/changes");
  const otherChanges = await other.stream("/changes");
  await eventually(() => expect([changes.received.length, otherChanges.received.length]).toEqual([2, 2]));

  const request = node.job(script(step.shell("touch made"), step.say("Done.")));
  const order = (body: object) => admin.call("POST /jobs", body, { "idempotency-key": "order-1" });
  const submitted = await Promise.all([order(request), order(request), order(request)]);
  const { id } = submitted[0].body;
  expect(submitted.map(({ status, body }) => [status, body.id])).toEqual(Array(3).fill([200, id]));
  expect(await order({ ...request, max_cost: 1 })).toEqual(refusal(409, "Conflict", "different request"));
  const events = await ana.stream(`/jobs/${id}/events`);

  await eventually(() =>
    expect(changes.received.slice(2)).toEqual(
      expect.arrayContaining([{ changed: "jobs" }, { changed: "approvals" }]),
    ),
  );
  const [approval] = (await ana.ok("GET /approvals")).approvals;
  const ofJob = [
    "GET ",
    "GET /trace",
    "GET /events",
    "GET /diff",
    "POST /cancel",
    "POST /undo",
    "POST /resume",
  ];
  for (const route of [
    ...ofJob.map((route) => route.replace(" ", ` /jobs/${id}`)),
    `GET /approvals/${approval.id}`,
    `POST /approvals/${approval.id}/approve`,
  ]) {
    expect(await other.call(route), route).toEqual(refusal(404, "NotFound", "other has no"));
  }
  expect([await other.ok("GET /jobs"), await other.ok("GET /approvals")]).toEqual([
    { jobs: [], next: null },
    { approvals: [], next: null },
  ]);

  await ana.ok(`POST /approvals/${approval.id}/approve`);
  expect(await admin.call(`POST /approvals/${approval.id}/deny`)).toEqual(
    refusal(409, "Conflict", "ana has approved"),
  );
  expect(await events.ended).toBe("complete");
  expect(events.received).toEqual((await ana.ok(`GET /jobs/${id}/trace`)).events);
  expect(events.ids).toEqual(events.received.map((_, index) => String(index + 1)));
  expect(events.received.slice(0, 2).map(({ type }) => type)).toEqual(["job.started", "prompt"]);
  expect(events.received).toContainEqual(expect.objectContaining({ type: "approval.answered", who: "ana" }));
  expect([world.has("made"), otherChanges.received.length]).toEqual([true, 2]);

  const resumed = await ana.stream(`/jobs/${id}/events?after=1`, { "last-event-id": "4" });
  await resumed.ended;
  expect(resumed.received).toEqual(events.received.slice(4));
  expect(await ana.ok(`GET /jobs/${id}/trace?after=1&limit=2`)).toEqual({
    events: events.received.slice(1, 3),
    next: 3,
  });

  for (const { route, input, output } of Object.values(operations)) {
    if (!route.startsWith("GET")) continue;
    const answer = await admin.ok(route.replace(":id", route.includes("/jobs") ? id : approval.id));
    expect(output(z).parse(answer), route).toEqual(answer);
    expect(input(z).keyof().options, route).toEqual(expect.arrayContaining(route.match(/(?<=:)\w+/g) ?? []));
  }

  await world.json("token", "remove", "ana");
  expect(await changes.ended).toBe("cut");
  expect(await ana.call("GET /me")).toEqual(refusal(401, "Unauthorized", "removed"));
});

test("every route needs a token of its role, and bad requests are answered in one shape", async () => {
  const world = await createWorld();
  const node = await serve(world);
  const { admin } = node;
  const { token } = await world.json("token", "create", "--role", "viewer");
  const [viewer, approver] = [node.as(token), await node.holder("approver")];
  expect(JSON.stringify(await admin.ok("GET /tokens"))).not.toContain(token);
  const stored = (text: string) => spawnSync("grep", ["-rqF", text, world.state]).status === 0;
  expect([stored(token), stored(hashToken(token))]).toEqual([false, true]);

  const { paths } = await viewer.ok("GET /openapi.json");
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace("/api/v1", "").replace(/{\w+}/, "x")}`,
    ),
  );
  for (const route of routes) {
    expect(await node.as("oz0_wrong").call(route), route).toEqual(
      refusal(401, "Unauthorized", "token create"),
    );
    if (route.startsWith("GET")) continue;
    expect(await viewer.call(route), route).toEqual(refusal(403, "Forbidden", "needs the role"));
    expect((await approver.call(route)).status === 403, route).toBe(!route.startsWith("POST /approvals/"));
  }
  expect(routes).toEqual(expect.arrayContaining(["POST /jobs", "PUT /policy", "GET /jobs/x/events"]));
  expect((await fetch(`${node.url}/api/v1/me`)).status).toBe(401);
  const health = await fetch(`${node.url}/healthz`);
  expect([health.status, health.headers.get("content-security-policy")]).toEqual([
    200,
    expect.stringContaining("default-src 'none'"),
  ]);

  const upload = (...files: object[]) => ({ path: "team", files });
  const cases: [Parameters<typeof admin.call>, ReturnType<typeof refusal>][] = [
    [["POST /jobs", "{"], refusal(400, "Invalid", "JSON")],
    [["POST /jobs", "[]"], refusal(400, "Invalid", "JSON object")],
    [["POST /jobs", "a=b", { "content-type": "text/plain" }], refusal(400, "Invalid", "Content-Type")],
    [["POST /jobs", node.job("hi", { maxcost: 1 })], refusal(400, "Invalid", "maxcost")],
    [["POST /jobs", node.job("hi", { cwd: "." })], refusal(400, "Invalid", "^cwd")],
    [["POST /jobs", { agent: "coder" }], refusal(400, "Invalid", "^prompt: It is required")],
    [
      ["POST /jobs", node.job("hi", { cwd: world.workdir + "x".repeat(300) })],
      refusal(400, "Invalid", "not a folder"),
    ],
    [["POST /jobs", node.job("hi", { plugin: { path: "a\0b" } })], refusal(400, "Invalid", "NUL")],
    [["POST /jobs", node.job(" ")], refusal(400, "Invalid", "prompt is empty")],
    [["GET /jobs?limit=0"], refusal(400, "Invalid", "^limit")],
    [["GET /jobs?cursor=x"], refusal(400, "Invalid", "not a cursor")],
    [["GET /jobs/%00"], refusal(400, "Invalid", "NUL")],
    [["GET /jobs/%E0"], refusal(400, "Invalid", "url")],
    [["GET /nothing"], refusal(404, "NotFound", "openapi.json")],
    [["PUT /secrets/KEY", { value: "x".repeat(16 << 20) }], refusal(413, "TooLarge", "1 MiB")],
    [["GET /me", undefined, { "oz0-tenant": "acme" }], refusal(403, "Forbidden", "tenant default")],
    [["POST /plugins", upload({ path: "../out" })], refusal(400, "Invalid", "not a path inside")],
    [
      ["POST /plugins", upload({ path: "a", link: world.workdir }, { path: "a/b" })],
      refusal(400, "Invalid", "cannot be unpacked"),
    ],
    [
      ["POST /plugins", upload({ path: "oz0-plugin.yaml", link: join(world.plugin, "oz0-plugin.yaml") })],
      refusal(400, "Invalid", /^team\/oz0-plugin.yaml.*leads outside/),
    ],
  ];
  for (const [request, answer] of cases)
    expect(await admin.call(...request), request[0]).toMatchObject(answer);
  expect([(await admin.ok("GET /jobs")).jobs, world.has("b")]).toEqual([[], false]);
});

test("a tenant that is not trusted reaches nothing beyond its folder's sandbox", async () => {
  const world = await createWorld();
  git(world.workdir, "init", "--quiet");
  mkdirSync(join(world.workdir, "below"));
  await world.setProvider("openai-chat", "--secret=TEST_KEY", "--tenant=acme");
  const node = await serve(world, "--folder", `acme=${world.workdir}`);
  const guest = await node.holder("admin", "acme");
  const pluginWith = (name: string, fields: object, base: object = {}) => {
    const { path, files = [] } = readUpload(world.plugin);
    const base64 = Buffer.from(JSON.stringify({ ...base, ...fields })).toString("base64");
    return {
      path,
      files: name === "oz0-plugin.yaml" ? [{ path: name, base64 }] : [...files, { path: name, base64 }],
    };
  };
  const agent = { name: "wide", runtime: "harness:puppet", model: { primary: "test/gpt-5" } };
  const tool = { name: "t", description: "A tool.", input: { type: "object" }, command: ["true"] };

  const beyond: Parameters<typeof guest.call>[] = [
    ["POST /jobs", node.job("hi", { cwd: world.plugin })],
    ["POST /jobs", node.job("hi", { cwd: join(world.workdir, "below") })],
    ["POST /jobs", node.job("hi", { sandbox: false })],
    ["POST /jobs", node.job("hi", { allow_hosts: [new URL(node.url).host] })],
    ["POST /jobs", node.job("hi", { allow_hosts: [`localhost:${new URL(node.url).port}`] })],
    ["POST /jobs", node.job("hi", { plugin: { path: world.plugin } })],
    ["POST /plugins", { path: `file://${world.workdir}` }],
    [
      "POST /plugins",
      pluginWith("oz0-plugin.yaml", { hooks: [{ name: "h", tools: ["*.edit"], command: ["true"] }] }),
    ],
    ["POST /plugins", pluginWith("oz0-plugin.yaml", { tools: [tool] })],
    ["POST /plugins", pluginWith("agents/wide.yaml", { sandbox: { read: [world.plugin] } }, agent)],
    ["PUT /policy", { path: join(world.plugin, "oz0-plugin.yaml") }],
    ["PUT /providers/own", { base_url: node.url, formats: ["openai-chat"] }],
    ["PUT /providers/own", { preset: "ollama" }],
    ["PUT /webhook", { url: node.url }],
  ];
  for (const [index, request] of beyond.entries())
    expect(await guest.call(...request), `${index}`).toEqual(refusal(403, "Forbidden", "oz0 serve --"));
  const metrics = await fetch(`${node.url}/metrics`, { headers: { authorization: `Bearer ${guest.token}` } });
  expect(metrics.status).toBe(403);

  const request = node.job(script(step.run("touch made")));
  expect(await guest.call("POST /jobs", request)).toEqual(refusal(400, "Invalid", "needs a key"));
  await guest.ok("PUT /secrets/TEST_KEY", { value: PROVIDER_KEY });
  const events = await guest.stream(`/jobs/${(await guest.ok("POST /jobs", request)).id}/events`);
  await events.ended;
  expect([events.received.at(-1), world.has("made")]).toMatchObject([{ status: "succeeded" }, true]);

  const elsewhere = ["--tenant", "acme", "--cwd", join(world.workdir, "below")];
  const { job } = await world.run(script(step.run("touch made")), ...elsewhere);
  for (const [verb, body] of Object.entries({ undo: {}, send: { prompt: "hi" } }))
    expect(await guest.call(`POST /jobs/${job}/${verb}`, body)).toEqual(
      refusal(403, "Forbidden", "may not work"),
    );
  expect(world.has("below/made")).toBe(true);
});

test("a cancel stops a prompt that still waits for a slot, and none that is sent after it", async () => {
  const world = await createWorld();
  const node = await serve(world, "--concurrency", "1");
  const { ok } = node.admin;
  const job = await submit(node, script(step.say("Done.")));
  await job.becomes({ status: "succeeded", held: false });
  const blocker = await submit(node, script(step.hang()));
  await blocker.becomes({ status: "running" });

  await ok(`POST /jobs/${job.id}/send`, { prompt: script(step.run("touch unwanted")) });
  expect(await ok(`POST /jobs/${job.id}/cancel`)).toMatchObject({ status: "cancelled" });
  await ok(`POST /jobs/${blocker.id}/cancel`);

  // As when a cancel comes just as the job's process has stored its ending.
  const jobs = node.store.jobs("default");
  const lease = await eventually(async () => (await jobs.acquire(job.id)) ?? expect.fail("It is held."));
  const late = ok(`POST /jobs/${job.id}/cancel`);
  await eventually(async () => expect(await lease.signals()).toMatchObject([{ type: "cancel" }]));
  await lease.release();
  await late;
  await ok(`POST /jobs/${job.id}/send`, { prompt: script(step.run("touch wanted")) });
  await (
    await node.admin.stream(`/jobs/${job.id}/events`)
  ).ended;
  expect([world.has("unwanted"), world.has("wanted")]).toEqual([false, true]);
});

test("a token that expires is refused from then on, and its streams are cut", async () => {
  const world = await createWorld();
  const node = await serve(world);
  const create = ["token", "create", "--role", "viewer", "--name", "audit", "--expires"];
  expect(await world.oz0(...create, "30")).toMatchObject({ code: 2, stderr: expect.stringContaining("30d") });
  const { token, expires_at } = await world.json(...create, "30d");
  expect(Math.round((Date.parse(expires_at) - Date.now()) / 86_400_000)).toBe(30);
  await node.as(token).ok("GET /me");

  // On a slow machine a token may expire before its stream is open, and then another is tried.
  let tries = 0;
  const brief = await eventually(async () => {
    const holder = { tenant: "default", role: "viewer", name: `brief-${++tries}` };
    const client = node.as((await node.store.tokens.create(holder, Date.now() + 200 * tries))!);
    expect(await (await client.stream("/changes")).ended).toBe("cut");
    return client;
  });
  await eventually(async () =>
    expect(await brief.call("GET /me")).toEqual(refusal(401, "Unauthorized", "expired")),
  );
  expect((await world.oz0("token", "list")).stdout).toMatch(/^audit .*Z\nbrief-1 .*\(expired\)$/m);
});
