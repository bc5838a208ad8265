import { puppetPath, step, type Moments } from "@oz0/fake-acp";
import { expect, test } from "vitest";
import { spawnAgent, type SessionOptions } from "../src/index.ts";
import { isRunning, open, puppet, scratchFile, until } from "./puppet.ts";

const select = (id: string, currentValue: string, options: unknown[], category?: string) => ({
  id,
  category,
  type: "select",
  currentValue,
  options: options.map((value) => (typeof value === "string" ? { value } : value)),
});
const offering = (offer: object): Moments => ({
  "session/new": [step.reply({ sessionId: "puppet-session", ...offer })],
});

async function sentDuringStartUp(options: Partial<SessionOptions>, moments?: Moments) {
  const { play, echoes } = await open(options, moments);
  await play(step.echo("received"));
  return (echoes()[0] as { method: string; params: object }[]).slice(1, -1);
}

test("authenticates, then sets the model, the options and last the mode", async () => {
  const mcpServers = [{ name: "oz0", command: "/bin/true", args: [], env: [] }];
  const options = { auth: "api-key", mode: "ask", config: { effort: "high" }, model: { name: "large" } };
  expect(await sentDuringStartUp({ ...options, mcpServers, meta: { a: 1 } })).toMatchObject([
    { method: "authenticate", params: { methodId: "api-key" } },
    { method: "session/new", params: { mcpServers, _meta: { a: 1 } } },
    { params: { configId: "model", value: "fake/large" } },
    { params: { configId: "effort", value: "high" } },
    { method: "session/set_mode", params: { sessionId: "puppet-session", modeId: "ask" } },
    { params: { configId: "mode", value: "ask" } },
  ]);
});

test.for([
  [
    "its provider's among grouped choices",
    { configOptions: [select("m", "x", [{ options: [{ value: "a/m1" }, { value: "b/m1" }] }], "model")] },
    [{ value: "b/m1" }],
  ],
  ["nothing when it is current", { configOptions: [select("model", "a/m1", ["a/m1", "b/m1"])] }, []],
  ["nothing when it is not offered", { configOptions: [select("model", "x", ["x", "am1"])] }, []],
  [
    "it from a list of models",
    { models: { currentModelId: "x", availableModels: [{ modelId: "m1" }] } },
    [{ modelId: "m1" }],
  ],
] as const)("for a model, selects %s", async ([, offer, expected]) => {
  const moments = {
    ...offering(offer),
    "session/set_config_option": [step.reply({})],
    "session/set_model": [step.reply({})],
  };
  const sent = await sentDuringStartUp({ model: { name: "m1", provider: "b" } }, moments);
  expect(sent.slice(1).map(({ params }) => params)).toMatchObject(expected);
});

test("pins the mode through a config option when there are no modes", async () => {
  const sent = await sentDuringStartUp(
    { mode: "ask" },
    offering({ configOptions: [select("mode", "auto", ["ask", "auto"])] }),
  );
  expect(sent.slice(1)).toMatchObject([{ method: "session/set_config_option", params: { value: "ask" } }]);
});

test.for<[string, Partial<SessionOptions>, Moments?]>([
  ['no mode "plan"; it offers "ask", "auto"', { mode: "plan" }],
  ['no mode "ask"; it offers none', { mode: "ask" }, offering({})],
  ['no config option "speed"; it offers "mode", "model", "effort"', { config: { speed: 1 } }],
  ['no effort "max"; it offers "low", "high"', { config: { effort: "max" } }],
  ["both pinned", { mode: "ask", config: { mode: "auto" } }],
  ['no authentication method "oauth"; it offers "api-key"', { auth: "oauth" }],
  [
    'left its mode at "auto"',
    { mode: "ask" },
    { "session/set_config_option": [step.reply({ configOptions: [select("mode", "auto", ["ask"])] })] },
  ],
  ["protocol version 2", {}, { initialize: [step.reply({ protocolVersion: 2 })] }],
  ["cannot load", { load: "old" }, { initialize: [step.reply({ protocolVersion: 1 })] }],
  ["gave the new session no id", {}, { "session/new": [step.reply(null)] }],
  ['error -32000, "Log in" (step: session/new', {}, { "session/new": [step.fail(-32000, "Log in")] }],
])("fails with: %s", async ([message, options, moments]) => {
  await expect(open(options, moments)).rejects.toMatchObject({
    code: "HarnessProtocol",
    message: expect.stringContaining(message),
  });
});

test("sends boot lines to the diagnostics, and drains a large stderr", async () => {
  let diagnostics = "";
  const start = [
    step.raw('[boot] ready\n\n{"level":"info"}\r\n'),
    step.raw("e", { to: "stderr", times: 256 * 1024 }),
  ];
  const { play, text } = await open({ onDiagnostic: (part) => (diagnostics += part) }, { start });
  await play(step.say("Hello."));
  expect(text()).toBe("Hello.");
  expect(diagnostics).toContain("[boot] ready\n");
  expect(diagnostics).toContain('{"level":"info"}');
  await until(() => expect(diagnostics.length).toBeGreaterThan(256 * 1024));
});

test("fails at the deadline, naming the command and the step, and leaves no process", async () => {
  const pidFile = scratchFile();
  const agent = spawnAgent(puppet({ start: [step.ignoreCancel(), step.grandchild(pidFile), step.hang()] }));
  await until(() => expect(isRunning(pidFile)).toBe(true));
  await expect(open({ agent, startTimeoutMs: 20 })).rejects.toMatchObject({
    code: "HarnessStalled",
    step: "initialize",
    message: expect.stringContaining(puppetPath),
  });
  expect(await agent.exited).toEqual({ code: null, signal: "SIGKILL" });
  expect(isRunning(pidFile)).toBe(false);
});

test("keeps the end of stderr of an agent that crashed before the session attached", async () => {
  const agent = spawnAgent({ command: "sh", args: ["-c", "seq 2000 >&2; echo no key >&2; exit 3"] });
  await agent.exited;
  await expect(open({ agent })).rejects.toMatchObject({
    code: "HarnessExited",
    message: expect.stringContaining("exited with code 3"),
    stderr: expect.stringMatching(/^[\d\n]{1900,2000}no key$/),
  });
});

test("names a program that does not exist", async () => {
  await expect(open({ agent: { command: "/no/such/agent" } })).rejects.toMatchObject({
    code: "HarnessExited",
    message: expect.stringMatching(/could not be started.*\/no\/such\/agent/),
  });
});

test("names a working directory that does not exist", async () => {
  await expect(open({ cwd: "/no/such/folder" })).rejects.toThrow("/no/such/folder does not exist");
});

test("an abort during start-up rejects with its reason", async () => {
  const controller = new AbortController();
  const opening = open({ signal: controller.signal }, { initialize: [step.hang()] });
  controller.abort(new Error("Stop"));
  await expect(opening).rejects.toThrow("Stop");
});

test("history replayed before or just after a load is no output, and the mode is pinned again", async () => {
  const history = [
    step.say("Old."),
    step.announce({ toolCallId: "old", kind: "execute", status: "completed" }),
  ];
  const options = { load: "earlier", mode: "ask", meta: { a: 1 } };
  const { session, play, events, echoes } = await open(options, {
    "session/load": history,
    "session/set_mode": history,
  });
  await play(step.echo("received"));
  expect(session.id).toBe("earlier");
  expect(events).toHaveLength(1);
  expect((echoes()[0] as unknown[]).slice(1, 3)).toMatchObject([
    { method: "session/load", params: { sessionId: "earlier", _meta: { a: 1 } } },
    { method: "session/set_mode", params: { modeId: "ask" } },
  ]);
});
