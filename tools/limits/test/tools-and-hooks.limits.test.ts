import { script, step, type Steps } from "@oz0/fake-acp";
import { expect } from "vitest";
import { MiB } from "./support/cap.ts";
import { listen, nested, pour, times } from "./support/inputs.ts";
import { call, createCappedWorld, fixture, results, withTools } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

const endless = ["cat", "/dev/zero"];
const tools = [
  { name: "pour", description: "Never stops.", command: endless },
  { name: "wait", description: "Waits.", command: ["sleep", "600"], timeout: "10m" },
];
const withEveryTool = {
  agent: { tools: ["team.pour", "team.wait", "oz.board_write", "oz.ask_user"] },
  manifest: { tools },
};

testLimits("Tools and hooks", {
  // Each of these numbers grows to 21 digits on its way, and so fits in a prompt.
  "A call's input": () => fail(call("team.pour", { numbers: "NUMBERS" }), `[${"1e20,".repeat(450_000)}0]`),
  "Nesting of a call's input": () => fail(call("team.pour", { list: JSON.parse(nested(1000)) })),
  async "Open calls"() {
    const world = await createCappedWorld(withEveryTool);
    const run = world.startRun(script(step.flood(5000, call("team.wait"))));
    return (await run.waitFor("text")).text.split("\n")[0]!;
  },
  "A tool's output": () => fail(call("team.pour")),
  async "A hook's output"() {
    const world = await createCappedWorld({
      hooks: [{ name: "pour", tools: ["*.execute"], command: endless }],
    });
    const [decision] = (await world.play(step.shell("true"))).all("decision");
    expect(decision).toMatchObject({ allowed: false, by: "hook" });
    return decision!.reason;
  },
  async "A message from an MCP server"(limit) {
    const url = await listen((_, response) => pour(response.setHeader("content-type", "application/json")));
    expect(await connect({ url })).toContain(String(limit));
    return connect({ command: endless });
  },
  "Tools that an MCP server lists": () =>
    connect({ command: ["node", "${plugin}/endless-list.mjs", "1000"] }),
  "Pages of that list": () => connect({ command: ["node", "${plugin}/endless-list.mjs", "0"] }),
  async "Colleagues asking colleagues"(limit) {
    const asking = (index: number) => ({
      tools: ["oz.ask_colleague"],
      colleagues: [`a${(index + 1) % (limit + 2)}`],
    });
    const agents = Object.fromEntries(times(limit + 2, (index) => [`a${index}`, asking(index)]));
    const ask = (index: number): Steps =>
      index > limit
        ? []
        : call("oz.ask_colleague", { agent: `a${index}`, question: script(...ask(index + 1)) });
    return (await (await createCappedWorld(withTools({ agent: asking(-1) }, agents))).play(ask(0))).text;
  },
  "Notes on the board": (limit) =>
    fail([step.repeat(limit + 1, call("oz.board_write", { key: "{i}", value: 1 }))]),
  "A note": () => fail(call("oz.board_write", { key: "note", value: "x".repeat(7 * MiB) })),
  "A question": () => fail(call("oz.ask_user", { question: "x".repeat(7 * MiB) })),
  "Fields in a form": (limit) => refuseForm("Fill it in.", limit + 1),
  "A form": () => refuseForm("x".repeat(7 * MiB), 1),
});

/** The text of the last call, which must have failed. */
async function fail(steps: Steps, numbers = ""): Promise<string> {
  const world = await createCappedWorld(withEveryTool);
  const run = await world.startRun("-").finish(script(...steps).replace('"NUMBERS"', numbers));
  expect(run.finished.error).toBeNull();
  expect(results(run).at(-1)).toMatch(/^error: /);
  return results(run).at(-1)!;
}

async function connect(server: object): Promise<string> {
  const world = await createCappedWorld({
    agent: { tools: ["server.search"] },
    manifest: { mcp_servers: [{ name: "server", ...server }] },
    files: fixture("endless-list.mjs"),
  });
  const run = await world.run("Hi.");
  return [...run.all("notice").map(({ text }) => text), run.finished.error?.message].join();
}

async function refuseForm(message: string, fields: number): Promise<string> {
  const properties = Object.fromEntries(times(fields, (index) => [`field${index}`, { type: "string" }]));
  const form = { mode: "form", message, requestedSchema: { type: "object", properties } };
  const world = await createCappedWorld(withEveryTool);
  const run = await world.play([step.request("elicitation/create", form), step.echo("answer")]);
  expect(JSON.parse(run.text)).toEqual({ result: { action: "decline" } });
  return run.all("tool.result")[0]!.output!;
}
