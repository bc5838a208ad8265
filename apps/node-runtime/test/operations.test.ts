import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { script, step } from "@oz0/fake-acp";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "./support/node.ts";
import { createWorld, eventually, PROVIDER_KEY } from "./support/world.ts";

const PRIVATE = "private-words";

/** A server that keeps what it is sent, and answers with `status`. */
async function startReceiver() {
  const requests: { headers: Record<string, string>; body: Buffer; status: number }[] = [];
  const receiver = { requests, status: 200, url: "" };
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      requests.push({ headers: request.headers as Record<string, string>, body, status: receiver.status });
      response.writeHead(receiver.status).end();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return receiver;
}

test("logs, metrics, traces and the webhook tell of a job without its text, and no message is lost", async () => {
  const world = await createWorld({
    agent: { harness: { requires_approval: ["execute"] } },
    model: ["Hello."],
  });
  const [hook, collector] = [await startReceiver(), await startReceiver()];
  hook.status = 503;
  world.env.OTEL_EXPORTER_OTLP_ENDPOINT = collector.url;
  const node = await serve(world);
  const ana = await node.holder("admin", "default", "ana");
  const { secret } = await ana.ok("PUT /webhook", { url: `${hook.url}/${PRIVATE}` });

  const { id } = await ana.ok(
    "POST /jobs",
    node.job(
      script(
        step.model({ user: PRIVATE }),
        step.tool({ toolCallId: "call-1", kind: "execute", title: PRIVATE, rawInput: { command: PRIVATE } }),
      ),
    ),
  );
  const approval = await eventually(async () => (await ana.ok("GET /approvals")).approvals[0].id as string);
  await ana.ok(`POST /approvals/${approval}/deny`, { reason: PRIVATE });
  await (
    await ana.stream(`/jobs/${id}/events`)
  ).ended;

  const { input_tokens } = await ana.ok(`GET /jobs/${id}`);
  const scrape = await fetch(`${node.url}/metrics`, { headers: { authorization: `Bearer ${ana.token}` } });
  const metrics = await scrape.text();
  expect(metrics).toContain('oz0_jobs_finished_total{tenant="default",status="succeeded",error_code=""} 1');
  expect(metrics).toContain('oz0_decisions_total{tenant="default",allowed="false",by="person"} 1');
  expect(metrics).toContain(
    `oz0_model_tokens_total{tenant="default",model="gpt-5",type="input"} ${input_tokens}\n`,
  );

  await node.process.kill("SIGTERM");
  const logs = node.process.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(logs).toContainEqual(expect.objectContaining({ msg: "job.started", level: "info", job: id }));
  expect(logs).toContainEqual(
    expect.objectContaining({ msg: "approval.answered", who: "ana", allowed: false }),
  );
  const spans = Buffer.concat(collector.requests.map(({ body }) => body)).toString("latin1");
  for (const name of [
    "invoke_agent coder",
    "chat gpt-5",
    "execute_tool puppet.execute",
    "gen_ai.usage.input_tokens",
  ])
    expect(spans).toContain(name);

  expect(hook.requests.length).toBeGreaterThan(0);
  hook.status = 200;
  await serve(world);
  await eventually(async () => expect(await node.store.outbox.count("default")).toBe(0));
  const messages = hook.requests
    .filter(({ status }) => status === 200)
    .map(({ body, headers }) => new Webhook(secret).verify(body.toString(), headers) as { type: string })
    .sort((a, b) => a.type.localeCompare(b.type));
  expect(messages).toMatchObject([
    { type: "approval.requested", data: { tenant: "default", job: id, approval, kind: "call" } },
    { type: "job.finished", data: { job: id, status: "succeeded" } },
  ]);

  const told = [metrics, node.process.stderr, spans, JSON.stringify(messages)].join();
  expect([PRIVATE, PROVIDER_KEY, ana.token, secret].filter((text) => told.includes(text))).toEqual([]);
});

test("prune removes old jobs with their homes and checkpoints, and keeps spend and what other jobs need", async () => {
  const world = await createWorld({ model: ["Hello."] });
  const node = await serve(world);
  const { ok, call, stream } = node.admin;
  const finish = async (...steps: Parameters<typeof script>) => {
    const { id } = await ok("POST /jobs", node.job(script(...steps)));
    await (
      await stream(`/jobs/${id}/events`)
    ).ended;
    return ok(`GET /jobs/${id}`);
  };
  const old = await finish(
    step.model(),
    step.run("echo 1 > a; mkdir ~/cache; touch ~/cache/x; chmod 555 ~/cache"),
  );
  const recent = await finish(step.run("echo 2 > a"));
  const spend = await ok("GET /spend");
  const page = await ok("GET /jobs?limit=1");
  expect([page, await ok(`GET /jobs?limit=1&cursor=${page.next}`)]).toMatchObject([
    { jobs: [{ id: recent.id }] },
    { jobs: [{ id: old.id }], next: null },
  ]);

  const before = recent.updated_at;
  expect((await ok("POST /jobs/prune", { before, dry_run: true })).jobs).toEqual([old.id]);
  expect((await ok("POST /jobs/prune", { before })).jobs).toEqual([old.id]);
  expect([(await call(`GET /jobs/${old.id}`)).status, existsSync(join(world.state, "jobs", old.id))]).toEqual(
    [404, false],
  );
  await ok(`POST /jobs/${recent.id}/undo`);
  expect(world.read("a")).toBe("1\n");

  expect((await world.json("job", "prune", "--older-than", "0s")).jobs).toEqual([recent.id]);
  expect(["jobs", "checkpoints"].flatMap((name) => readdirSync(join(world.state, name)))).toEqual([]);
  expect([spend.total.calls, await ok("GET /spend")]).toEqual([1, spend]);
});
