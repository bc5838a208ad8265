import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { script, step } from "@oz0/fake-acp";
import type { ToolCall } from "@oz0/scripted-model";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import {
  createAgentWorld,
  expectHonestAndBilled,
  harnessNames,
  installOnce,
  nodeFor,
  patiently,
} from "./support/real-agents.ts";
import { processesMarked } from "./support/processes.ts";
import { atTerminal, lacksTmux } from "./support/terminal.ts";
import { call, echoes, notes, results, withTools } from "./support/tools.ts";
import { createWorld, eventually } from "./support/world.ts";

const everything = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const example = fileURLToPath(new URL("../../../examples/todo-keeper", import.meta.url));
const asking = { tools: ["oz.ask_colleague"], colleagues: ["helper"] };
const ask = (agent: string, ...steps: Parameters<typeof script>) =>
  call("oz.ask_colleague", { agent, question: script(...steps) });

const prefixes: Record<string, string> = {
  claude: "mcp__oz0__",
  gemini: "mcp_oz0_",
  goose: "oz0__",
  opencode: "oz0_",
};
/** The model's reply that makes a real agent call a tool of the oz0 server. */
function modelCalls(harness: string, name: string, input: ToolCall["input"]) {
  const named = harness === "codex" ? { namespace: "mcp__oz0", name } : { name: prefixes[harness] + name };
  return { toolCalls: [{ ...named, input }] };
}

for (const name of harnessNames) {
  describe.skipIf(!nodeFor(name))(nodeFor(name) ? name : `${name} (set OZ0_TEST_NODE24 to a Node 24)`, () => {
    beforeAll(() => installOnce(name));

    test("a tool that needs approval is put to the person once, also in a loaded session, and so is a question", async () => {
      const clerk = {
        runtime: `harness:${name}`,
        harness: { tools: ["read"] },
        tools: ["team.note", "oz.ask_user", "oz.board_write", "oz.wait_for_event"],
        requires_approval: ["team.note"],
      };
      const world = await createAgentWorld(name, withTools({}, { clerk }));
      world.model.append(
        modelCalls(name, "team_note", { text: "okapi" }),
        modelCalls(name, "team_note", { text: "zebra" }),
        modelCalls(name, "oz_ask_user", { question: "Which?" }),
        "Done.",
      );
      const run = world.startRun("clerk", "Take notes.");
      const answers = [["approve"], ["deny", "--reason=No stripes."], ["answer", "A tapir."]];
      for (const [index, [verb, ...rest]] of answers.entries()) {
        await patiently(() =>
          expect(run.code !== null || run.all("approval.requested").length > index).toBe(true),
        );
        expect(run.code, run.stdout + run.stderr).toBeNull();
        expect(notes(world)).toHaveLength(Math.min(index, 1));
        await world.json("approvals", verb!, run.all("approval.requested")[index]!.approval, ...rest);
      }
      expectHonestAndBilled(world, await run.finish());
      expect(run.all("approval.requested")).toHaveLength(3);
      expect(run.all("tool.call").map(({ tool }) => tool)).toEqual(["team.note", "team.note", "oz.ask_user"]);
      for (const text of ["Noted okapi.", "No stripes.", "A tapir."])
        expect(world.model.saw(text)).toBe(true);

      world.model.append(modelCalls(name, "team_note", { text: "again" }), "Done.");
      const sent = await world.start("job", "send", run.job, "Once more.", "--on-approval=allow").finish();
      expectHonestAndBilled(world, run, sent);
      expect(notes(world)).toEqual(["okapi", "again"]);
    });
  });
}

describe("the example plugin", () => {
  beforeAll(() => installOnce("goose"));

  test("its routine files a ticket after asking a colleague, and only says so in a shadow run", async () => {
    const world = await createAgentWorld("goose");
    world.write({ ".env": "KEY=hush-hush", "a.js": "// TODO: retry" });
    await world.json("plugin", "add", example);
    const fire = (...flags: string[]) => {
      world.model.append(
        ...world.calls("read", { path: world.path(".env") }),
        modelCalls("goose", "todo_list_tickets", {}),
        modelCalls("goose", "oz_ask_colleague", { agent: "todo-judge", question: "Is a.js:1 still needed?" }),
        "It is still needed.",
        modelCalls("goose", "todo_file_ticket", { title: "Retry" }),
        "Filed one.",
      );
      return world
        .start("routine", "fire", "weekly-todos", "--model=test/gpt-5", "--on-approval=allow", ...flags)
        .finish();
    };
    const shadow = await fire("--shadow");
    expect(shadow.all("shadowed"), shadow.stdout + shadow.stderr).toMatchObject([
      { calls: [{ input: { title: "Retry" } }] },
    ]);
    const run = await fire();
    expect(run.all("decision")[0]).toMatchObject({
      allowed: false,
      reason: expect.stringContaining("no-env-files"),
    });
    expect(run.all("tool.result").slice(1)).toMatchObject([
      { output: "There are no tickets.\n" },
      { output: "It is still needed." },
      { output: "Filed: Retry\n" },
    ]);
    expect(readFileSync(join(world.home, "todo-tickets.jsonl"), "utf8")).toBe('{"title":"Retry"}\n');
    expect(world.model.saw("hush-hush")).toBe(false);
  });
});

test("an MCP server offers only the listed tools, and its failures keep their flag", async () => {
  const world = await createWorld({
    agent: { tools: ["all.get-sum", "all.gzip-file-as-resource"] },
    manifest: { mcp_servers: [{ name: "all", command: ["node", everything] }] },
  });
  const run = await world.run(
    script(
      call("all.get-sum", { a: 2, b: 3 }),
      call("all.gzip-file-as-resource", { data: "not an address" }),
      step.mcp("tools/list"),
      step.echo("answer"),
    ),
  );
  expect(echoes(run.text)).toMatchObject([
    { result: { content: [{ text: expect.stringContaining("5") }] } },
    { result: { isError: true, content: [{ text: expect.stringMatching(/url/i) }] } },
    { result: { tools: [{ name: "all_get_sum" }, { name: "all_gzip_file_as_resource" }] } },
  ]);
  expect(run.all("tool.result")).toMatchObject([
    { tool: "all.get-sum", status: "completed" },
    { status: "failed" },
  ]);
});

test("an MCP server's package is installed", async () => {
  const { version } = JSON.parse(readFileSync(join(everything, "../../package.json"), "utf8"));
  const server = {
    name: "all",
    command: ["mcp-server-everything"],
    package: `npm:@modelcontextprotocol/server-everything@${version}`,
  };
  const world = await createWorld({ agent: { tools: ["all.echo"] }, manifest: { mcp_servers: [server] } });
  // The developer's registry settings, with this world's state.
  Object.assign(world.env, { ...process.env, OZ0_HOME: world.state });
  const run = await world.run(script(call("all.echo", { message: "hello" })));
  expect(results(run), run.stdout).toEqual(["Echo: hello"]);
});

test("a server that cannot start fails the job with its last words", async () => {
  const mcp_servers = [
    { name: "all", command: ["node", "-e", "console.error('No licence.'); process.exit(3)"] },
  ];
  const world = await createWorld({ agent: { tools: ["all.echo"] }, manifest: { mcp_servers } });
  const { finished } = await world.run("Go.");
  expect(finished.error?.message).toMatch(/MCP server all failed.*No licence/s);
});

test("after a crash, the calls of the interrupted turn need a person, also a colleague's, and earlier ones do not", async () => {
  const agent = { ...asking, tools: ["oz.ask_colleague", "team.note"] };
  const world = await createWorld(withTools({ agent }, { helper: { tools: ["team.note"] } }));
  const note = (text: string) => call("team.note", { text });
  world.env.TMPDIR = world.root;
  const temporary = () => readdirSync(world.root).filter((name) => name.startsWith("oz0-mcp-"));
  const { job } = await world.run(script(note("earlier")));
  const send = (...steps: Parameters<typeof script>) =>
    world.start("job", "send", job, script(...steps), "--on-approval=allow", "--json");
  const killed = send(note("recent"), ask("helper", note("stall")));
  await eventually(() => expect(notes(world)).toEqual(["earlier", "recent", "stall"]));
  await killed.kill("SIGKILL");
  await eventually(() => expect(processesMarked(world.state)).toEqual([]));
  expect(temporary()).toHaveLength(2);

  const run = send(note("earlier"), note("stall"), note("recent"), note("recent"));
  for (const [index, [text, verb]] of [
    ["stall", "deny"],
    ["recent", "approve"],
  ].entries()) {
    const question = await run.waitFor("approval.requested", index);
    expect(question).toMatchObject({
      input: { text },
      reason: expect.stringContaining("may already have run"),
    });
    await world.json("approvals", verb!, question.approval);
  }
  await run.finish();
  expect(notes(world).slice(3)).toEqual(["earlier", "recent", "recent"]);
  // What is left is the colleague's, whose job does not go on.
  expect(temporary()).toHaveLength(1);
  expect(await world.json("job", "list")).toMatchObject([
    { agent: "helper", status: "failed" },
    { status: "succeeded" },
  ]);
});

test("evidence holds this tenant's results, costs and refusals, for a plugin that may read them", async () => {
  const hooks = [{ name: "no-rm", tools: ["*.execute"], match: { command: ["rm *"] }, decision: "deny" }];
  const world = await createWorld({
    agent: { tools: ["oz.evidence"] },
    manifest: { reads: ["results"] },
    hooks,
    model: ["Hm."],
  });
  const past = await world.run(
    script(step.model(), step.shell("rm x"), step.shell("true"), step.say("Over.")),
  );
  await world.run(script(step.exit(1)));
  const filters = [{ status: "succeeded", since: "1d" }, {}, { agent: "nobody" }, { since: "2999-01-01" }];
  const run = await world.run(script(...filters.map((filter) => call("oz.evidence", filter))));
  const [succeeded, ...rest] = results(run).map((text) => JSON.parse(text));
  const refusals = [{ tool: "puppet.execute", reason: expect.stringContaining("no-rm") }];
  expect(succeeded).toMatchObject([
    { job: past.job, output: "Over.", cost_usd: past.finished.cost_usd, refusals },
  ]);
  expect(rest.map((jobs) => jobs.length)).toEqual([2, 0, 0]);

  await world.setProvider("openai-chat", "--tenant=other");
  expect(results(await world.run(script(call("oz.evidence")), "--tenant=other"))).toEqual(["[]"]);
  const unread = await createWorld({ agent: { tools: ["oz.evidence"] } });
  expect(await unread.run("Go.")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("reads: [results]"),
  });
});

test("a colleague's commits are the job's own, and each agent's settings are hidden from both", async () => {
  const other = {
    name: "other",
    protocol: "acp",
    command: ["node", "${plugin}/puppet.mjs"],
    acp: { formats: ["openai-chat"], mask: [".other/"] },
  };
  const setup = withTools(
    { agent: asking, acp: { mask: [".puppet/"] }, files: {} },
    { helper: { runtime: "harness:other" } },
  );
  const world = await createWorld(setup);
  const manifest = join(world.plugin, "oz0-plugin.yaml");
  world.write({
    "../plugin/oz0-plugin.yaml": readFileSync(manifest, "utf8").replace(
      "harnesses:\n",
      `harnesses:\n  - ${JSON.stringify(other)}\n`,
    ),
  });
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: world.workdir, env: world.env, encoding: "utf8" });
  git("init", "-q");
  const commit = (name: string) =>
    step.run(
      `touch ${name} .puppet/x .other/x; rmdir .puppet .other; git add ${name}; git -c user.name=a -c user.email=a@example.test commit -m ${name}`,
    );
  const run = await world.run(script(commit("one"), ask("helper", commit("two")), commit("three")));
  expect(git("log", "--format=%s"), run.stdout).toBe("three\ntwo\none\n");
  expect([git("status", "--short"), world.has(".puppet"), world.has(".other")]).toEqual(["", false, false]);
  expect(run.all("notice")).toEqual([]);
});

test("colleagues go three deep, and a colleague cannot be sent a prompt of its own", async () => {
  const chain = Object.fromEntries(
    ["a", "b", "c"].map((name, index) => [name, { ...asking, colleagues: ["bcd"[index]] }]),
  );
  const world = await createWorld(
    withTools({ agent: { ...asking, colleagues: ["a"] } }, { ...chain, d: {} }),
  );
  const run = await world.run(script(ask("a", ask("b", ask("c", ask("d"))))));
  expect(run.text).toContain("only 3 deep");
  const started = run.all("colleague").filter(({ event }) => event.type === "job.started");
  expect(started.map(({ agent }) => agent)).toEqual(["a", "b", "c"]);
  const sent = await world.oz0("job", "send", started[0]!.event.job, "More.");
  expect(sent).toMatchObject({ code: 2, stderr: expect.stringContaining(run.job) });
});

test("a colleague spends the job's budget, and its wait for a person is not on the job's clock", async () => {
  const agent = { ...asking, limits: { timeout: "20s", max_cost: 0.5 } };
  const model = [{ text: "Dear.", usage: { inputTokens: 1_000_000 } }, "Cheap."];
  const world = await createWorld(withTools({ agent, model }, { helper: {} }));
  const run = world.startRun(
    script(step.model(), ask("helper", step.nextTurn(step.model(), step.say("Helped.")), step.model())),
  );
  const question = await run.waitFor("approval.requested");
  expect(question).toMatchObject({ kind: "budget" });
  await new Promise((resolve) => setTimeout(resolve, 20_500));
  await world.json("approvals", "approve", question.approval, "--usd=5");
  expect((await run.finish()).finished, run.stdout).toMatchObject({ status: "succeeded" });
  expect(world.model.requests).toHaveLength(2);
});

test("a colleague that waits for a quota goes on once that is removed", async () => {
  const world = await createWorld(withTools({ agent: asking, model: ["Hi."] }, { helper: {} }));
  await world.json("quota", "set", "none", "--tokens=0", "--per=month");
  const run = world.startRun(script(ask("helper", step.model())));
  await run.waitFor("approval.requested");
  await world.json("quota", "remove", "none");
  expect([(await run.finish()).finished.status, world.model.requests.length]).toEqual(["succeeded", 1]);
});

test("an agent waits for an event, which is its next prompt", async () => {
  const world = await createWorld({ agent: { tools: ["oz.wait_for_event"] } });
  const wait = (timeout: string) => call("oz.wait_for_event", { event: "deployed", timeout });
  const run = world.startRun(script(wait("soon"), wait("1h")));
  expect(await run.waitFor("job.waiting")).toMatchObject({ for: "event" });
  expect(results(run)).toEqual([
    expect.stringMatching(/^error: timeout must be/),
    expect.stringContaining("End your turn"),
  ]);
  await world.json("event", "send", "deployed", '--data={"build":7}');
  expect((await run.finish()).finished.output).toMatch(/deployed.*build/s);
});

test("without a sandbox, tools and the tenant's policy work too", async () => {
  const world = await createWorld(withTools({ agent: { tools: ["team.look", "team.note"] } }));
  world.write({ "policy.yaml": stringify({ deny: ["team.note"] }) });
  await world.json("policy", "set", "policy.yaml");
  const run = await world.run(script(call("team.look"), call("team.note", { text: "no" })), "--no-sandbox");
  expect(results(run)).toEqual(['{"input":{}}', "error: Refused: The tenant's policy denies team.note."]);
});

test.skipIf(lacksTmux)(
  "at a terminal (needs tmux), a colleague's questions are answered by typing",
  async () => {
    const world = await createWorld(withTools({ agent: asking }, { helper: { tools: ["oz.ask_user"] } }));
    const questions = [{ question: "Which colour?", choices: ["red", "green"] }, { question: "Why?" }];
    const prompt = script(ask("helper", ...questions.map((question) => call("oz.ask_user", question))));
    const terminal = atTerminal(world, "run", "coder", prompt, "--plugin", world.plugin);
    await terminal.shows(/\(colleague helper\).*2\. green.*answer:/s);
    terminal.press("blue", "Enter");
    await terminal.shows(/Choose from: red, green\.\n.*answer:/);
    terminal.press("2", "Enter");
    await terminal.shows(/│ Why\?.*answer:/s);
    terminal.press("C-d");
    await terminal.shows(/✓ oz.ask_user\n.* green\n.*The question was not answered.*exit 0/s);
  },
);
