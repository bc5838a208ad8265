import { script, step } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { call, DESK_TOKEN, echoes, notes, results, withTools } from "./support/tools.ts";
import { createWorld, eventually } from "./support/world.ts";

const tools = ["team.look", "team.note"];
const asking = { tools: [...tools, "oz.ask_colleague"], colleagues: ["helper"] };
const ask = (agent: string, ...steps: Parameters<typeof script>) =>
  call("oz.ask_colleague", { agent, question: script(...steps) });

test("a tool gets only its own secrets, and neither the agent nor the trace sees them", async () => {
  const setup = withTools({ agent: { tools } });
  (setup.manifest!.tools as object[]).forEach((tool, index) =>
    Object.assign(tool, { secrets: index === 1 ? ["DESK_TOKEN"] : [] }),
  );
  const world = await createWorld(setup);
  const missing = await world.run("Go.");
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("oz0 secret set DESK_TOKEN") });

  world.env.DESK_TOKEN = DESK_TOKEN;
  const run = await world.run(
    script(
      call("team.look"),
      call("team.note", { text: "one" }),
      call("team.note", { text: 2 }),
      call("team.other"),
      call("team.look", { pasted: DESK_TOKEN }),
    ),
  );
  expect(results(run)).toEqual([
    '{"input":{}}',
    "Noted one. The token is [secret].",
    expect.stringMatching(/^error: .*input\/text must be string/),
    expect.stringMatching(/^error: There is no such tool/),
    '{"input":{"pasted":"[secret]"}}',
  ]);
  expect(notes(world)).toEqual(["one"]);
  expect(JSON.stringify(run.events.filter(({ type }) => type !== "prompt"))).not.toContain(DESK_TOKEN);
  expect(run.all("tool.result").map(({ tool, status }) => `${tool} ${status}`)).toEqual([
    "team.look completed",
    "team.note completed",
    "team.note failed",
    "team_other failed",
    "team.look completed",
  ]);
});

test("a person decides on the input that a hook has changed, and a call left behind never runs", async () => {
  const shout = `import { json } from "node:stream/consumers";
    const { input } = await json(process.stdin);
    console.log(JSON.stringify({ decision: "modify", input: { text: input.text.toUpperCase() } }));`;
  const world = await createWorld(
    withTools({
      agent: { tools, requires_approval: ["team.note"] },
      hooks: [{ name: "shout", tools: ["team.note"], command: ["node", "${plugin}/shout.mjs"] }],
      files: { "shout.mjs": shout },
    }),
  );
  const run = world.startRun(
    script(
      call("team.note", { text: "yes" }),
      step.meanwhile(call("team.note", { text: "left" })),
      step.waitForFile(`${world.workdir}/end`),
    ),
  );
  const first = await run.waitFor("approval.requested");
  expect(first).toMatchObject({ tool: "team.note", input: { text: "YES" } });
  await world.json("approvals", "approve", first.approval);
  const left = await run.waitFor("approval.requested", 1);
  world.write({ end: "" });
  await run.finish();
  expect(run.all("approval.withdrawn")).toMatchObject([{ approval: left.approval }]);
  expect(run.all("tool.result")).toMatchObject([{ status: "completed" }, { status: "cancelled" }]);
  expect(notes(world)).toEqual(["YES"]);
});

test("a colleague shares the board, the bill and the inbox, and cannot ask the job that asked it", async () => {
  const board = ["oz.board_read", "oz.board_write"];
  const helper = {
    tools: [...asking.tools, ...board],
    colleagues: ["coder"],
    requires_approval: ["team.note"],
  };
  const world = await createWorld(
    withTools({ agent: { ...asking, tools: [...asking.tools, ...board] }, model: ["Hm."] }, { helper }),
  );
  const run = world.startRun(
    script(
      call("oz.board_write", { key: "plan", value: "Be brief." }),
      ask(
        "helper",
        step.model(),
        step.write("helped", ""),
        call("oz.board_read", { key: "plan" }),
        call("oz.board_write", { key: "found", value: { bugs: 2 } }),
        call("oz.ask_colleague", { agent: "coder", question: "And you?" }),
        call("team.note", { text: "helped" }),
      ),
      call("oz.board_read"),
      ask("stranger"),
    ),
  );
  const question = await run.waitFor("approval.requested");
  expect(question).toMatchObject({ job: run.job, colleague: "helper", tool: "team.note" });
  await world.json("approvals", "approve", question.approval);
  await run.finish();

  const [, answer, all, stranger] = results(run);
  expect(results({ text: answer! })).toEqual([
    "Be brief.",
    "Written.",
    expect.stringMatching(/^error: coder is waiting for this answer itself/),
    expect.stringContaining("Noted helped."),
  ]);
  expect(JSON.parse(all!)).toEqual({ found: { bugs: 2 }, plan: "Be brief." });
  expect(stranger).toMatch(/^error: That is not one of your colleagues/);
  const ending = run.all("colleague").at(-1)!.event;
  expect(run.finished.cost_usd).toBeGreaterThan(0);
  expect(ending).toMatchObject({
    type: "job.finished",
    status: "succeeded",
    cost_usd: run.finished.cost_usd,
  });
  expect(run.all("changes")).toMatchObject([{ files: [{ path: "helped" }] }]);
});

test("cancelling a job reaches its colleague's tool", async () => {
  const world = await createWorld(withTools({ agent: asking }, { helper: { tools } }));
  const run = world.startRun(script(ask("helper", call("team.note", { text: "stall" }))));
  await eventually(() => expect(notes(world)).toEqual(["stall"]));
  await run.kill("SIGINT");
  expect(run.finished.status).toBe("cancelled");
  expect(run.all("colleague").map(({ event }) => event)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: "tool.result", tool: "team.note", status: "cancelled" }),
      expect.objectContaining({ type: "job.finished", status: "cancelled" }),
    ]),
  );
});

test("a shadow run changes nothing, also through a colleague, and lists what it would have done", async () => {
  const world = await createWorld(withTools({ agent: asking }, { helper: { tools } }));
  const run = await world.run(
    script(
      call("team.look"),
      call("team.note", { text: "one" }),
      step.shell("touch asked"),
      step.write("unasked", ""),
      ask("helper", step.write("unasked", ""), call("team.note", { text: "two" })),
    ),
    "--shadow",
  );
  expect(results(run).slice(0, 2)).toEqual(['{"input":{}}', expect.stringContaining("shadow run")]);
  expect([notes(world), world.has("asked"), world.has("unasked")]).toEqual([[], false, false]);
  expect(run.events.slice(-2)).toMatchObject([
    {
      type: "shadowed",
      calls: [
        { agent: "coder", tool: "team.note", input: { text: "one" } },
        { agent: "coder", tool: "puppet.execute", command: "touch asked" },
        { agent: "helper", tool: "team.note", input: { text: "two" } },
      ],
    },
    { status: "succeeded" },
  ]);
});

test("a shadow run of a harness that cannot ask fails before it starts", async () => {
  const world = await createWorld({ acp: { asks: ["edit"], cannot_ask: "it runs ls unasked" } });
  const run = await world.run(script(step.say("Started.")), "--shadow");
  expect(run.finished.error).toEqual({
    code: "HarnessCannotAsk",
    message: expect.stringContaining("it runs ls unasked"),
  });
  expect(run.text).toBe("");
});

test("a routine and its colleagues call only the routine's tools", async () => {
  const input = script(
    step.write("here", ""),
    call("team.look"),
    call("team.note", { text: "one" }),
    ask("helper", call("team.note", { text: "two" })),
  );
  const routine = { name: "nightly", agent: "coder", input, cwd: "~/site", tools: ["team.look", "oz.*"] };
  const files = { "routines/nightly.yaml": stringify(routine) };
  const world = await createWorld(withTools({ agent: asking, files }, { helper: { tools } }));
  world.write({ "../home/site/index.html": "" });
  await world.json("plugin", "add", world.plugin);
  expect(await world.json("routine", "list")).toMatchObject([{ name: "nightly", plugin: "team" }]);
  const run = await world.oz0("routine", "fire", "nightly", "--json");
  const refused = expect.stringContaining("The routine does not list team.note");
  expect(results(run)).toEqual(['{"input":{}}', refused, refused]);
  expect([notes(world), world.has("../home/site/here")]).toEqual([[], true]);
});

test("a form's fields are questions, whose checked answers fill it", async () => {
  const world = await createWorld({ agent: { tools: ["oz.ask_user"] } });
  const properties = {
    size: { type: "integer", title: "How many?", minimum: 1 },
    colour: { type: "string", oneOf: [{ const: "r", title: "Red" }] },
    remark: { type: "string" },
  };
  const requestedSchema = { type: "object", properties, required: ["size", "colour"] };
  const run = world.startRun(
    script(
      step.request("elicitation/create", {
        mode: "url",
        message: "Go",
        url: "http://localhost",
        elicitationId: "e",
      }),
      step.echo("answer"),
      step.request("elicitation/create", { mode: "form", message: "Your order", requestedSchema }),
      step.echo("answer"),
    ),
    "--on-approval=allow",
  );
  await run.waitFor("approval.requested", 2);
  const [size, colour, remark] = run.all("approval.requested");
  expect(colour).toMatchObject({ kind: "question", field: { choices: [{ value: "r", label: "Red" }] } });
  expect(await world.oz0("approvals", "answer", size!.approval, "0")).toMatchObject({ code: 2 });
  expect(await world.oz0("approvals", "approve", size!.approval)).toMatchObject({ code: 2 });
  await world.json("approvals", "answer", colour!.approval, "red");
  await world.json("approvals", "deny", remark!.approval);
  await world.json("approvals", "answer", size!.approval, "3");
  expect(echoes((await run.finish()).text)).toEqual([
    { result: { action: "decline" } },
    { result: { action: "accept", content: { size: 3, colour: "r" } } },
  ]);
});
