import { script, step } from "@oz0/fake-acp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { routeOf } from "../src/control/operation.ts";
import { operations } from "../src/control/operations/index.ts";
import { submit } from "./support/detached.ts";
import { git } from "./support/git.ts";
import { type JsonSchema, jsonValues } from "./support/json-values.ts";
import { serve } from "./support/node.ts";
import { createWorld, eventually } from "./support/world.ts";

const PRIVATE = "private-words";
const RUNS_PER_FIELD = Number(process.env.OZ0_FUZZ_RUNS ?? 20);
// Node itself refuses more than 16 KiB of headers.
const LONGEST_URL = 15_000;
const anError = { code: expect.any(String), message: expect.any(String) };
const base64 = (text: string) => Buffer.from(text).toString("base64");

test("no input to any operation fails the node, hangs, or shows or changes what another tenant has", async () => {
  const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
  git(world.workdir, "init", "--quiet");
  const provider = { base_url: world.model.baseUrl("openai-chat"), formats: ["openai-chat"] };
  const trust = ["--trust", "default", "--trust", "other", "--folder", `guest=${world.workdir}`];
  const node = await serve(world, ...trust);
  const [other, guest] = [await node.holder("admin", "other", "same"), await node.holder("admin", "guest")];
  await world.json("plugin", "add", world.plugin);

  await other.ok("PUT /providers/test", provider);
  // In a process and a folder of its own, the other tenant's job is not parked for the jobs that the inputs start.
  const theirRun = world.startRun(script(step.shell(PRIVATE)), "--tenant", "other", "--cwd", world.plugin);
  const ourJob = await submit(node, script(step.shell("true")));
  await theirRun.waitFor("job.waiting");
  const theirs = [theirRun.job, (await theirRun.waitFor("approval.requested")).approval] as const;
  const ours = [ourJob.id, await ourJob.asks()] as const;
  await other.ok("PUT /secrets/same", { value: PRIVATE });
  await other.ok("PUT /aliases/same", { model: `test/${PRIVATE}` });
  await other.ok("PUT /quotas/same", { usd: 1, per: "month", agent: PRIVATE });
  await other.ok("PUT /kill-switches", { on: true, agent: PRIVATE });
  await other.ok("PUT /policy", { path: "policy.yaml", base64: base64(`deny: [${PRIVATE}.fetch]`) });
  await other.ok("POST /plugins", { path: PRIVATE, files: [{ path: "oz0-plugin.yaml" }] });
  const reads = Object.values(operations)
    .map(({ route }) => route.replace(":id", theirs[route.includes("/jobs") ? 0 : 1]))
    .filter((route) => route.startsWith("GET") && !/nodes|harnesses/.test(route));
  const readTheirs = () => Promise.all(reads.map((route) => other.ok(route)));
  const before = await readTheirs();
  expect(JSON.stringify(before)).toContain(PRIVATE);

  const likely = {
    name: ["same", "test", "puppet"],
    agent: ["coder"],
    provider: ["test"],
    model: ["test/gpt-5", "same"],
    prompt: [script(step.say("Hello."))],
    cwd: [world.workdir],
    default_cwd: [world.workdir],
    repo: [`file://${world.workdir}`],
    path: [world.plugin, "oz0-plugin.yaml", "agents/a.yaml"],
    base64: ["deny: ['*.fetch']", "name: same", "[", "\0"].map(base64),
    url: [`${node.url}/hook`],
    base_url: [provider.base_url],
    formats: provider.formats,
    secret: ["same"],
    cursor: [`0.${theirs[0]}`, `4000000000000.${theirs[1]}`],
    before: ["0000-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z"],
  };
  const causeOf = (message: string) =>
    node.process.stderr.split("\n").find((line) => line.includes(message.slice(-37, -1))) ??
    expect.fail(message);
  const answered = new Set<string>();
  for (const [name, operation] of Object.entries(operations)) {
    const schema = z.toJSONSchema(operation.input(z)) as JsonSchema;
    const numRuns = 2 + RUNS_PER_FIELD * Object.keys(schema.properties ?? {}).length;
    // Few requests without a folder would get far.
    if (name === "createJob") schema.required!.push("cwd");
    const id = [theirs, ours].map((ids) => ids[operation.route.includes("/jobs") ? 0 : 1]);
    // Without a name, an install would download every built-in agent.
    const inputs = jsonValues(schema, { ...likely, id }).filter(
      (input) => name !== "installHarnesses" || Object(input).name !== undefined,
    );
    const output = operation.output(z);
    const property = fc.asyncProperty(fc.boolean(), inputs, async (trusted, input) => {
      const request = toRequest(operation, input);
      fc.pre(request[0].length < LONGEST_URL);
      const { status, body } = await (trusted ? node.admin : guest).call(...request);
      if (status >= 500) expect.fail(`${name}: ${await eventually(() => causeOf(body.error.message))}`);
      expect(JSON.stringify(body)).not.toContain(PRIVATE);
      expect(body).toEqual(status === 200 ? output.parse(body) : { error: expect.objectContaining(anError) });
      if (status === 200) answered.add(name);
    });
    await fc.assert(property, { numRuns, timeout: 30_000, endOnFailure: true });
  }
  expect(await readTheirs()).toEqual(before);
  expect(answered.size).toBeGreaterThan(Object.keys(operations).length / 2);
});

function toRequest(operation: (typeof operations)[string], input: unknown): [string, string?] {
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  const fields = new Map(Object.entries(isObject ? input : {}).filter(([, value]) => value !== undefined));
  const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value ?? null));
  const route = operation.route.replace(/:(\w+)/, (_, name: string) => {
    const value = asText(fields.get(name));
    fields.delete(name);
    // A lone dot would be read as a step in the path.
    return encodeURIComponent(Buffer.from(value).toString().replace(/^\.$/, "dot"));
  });
  if (routeOf(operation).hasBody)
    return [route, JSON.stringify(isObject ? Object.fromEntries(fields) : input)];
  return [
    `${route}?${new URLSearchParams([...fields].map(([name, value]): [string, string] => [name, asText(value)])).toString()}`,
  ];
}
