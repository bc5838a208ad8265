import type { Fields, Moments, Step } from "../script.ts";
import { say } from "../steps.ts";
import type { McpServer } from "./effects.ts";
import { connect, type Message } from "./peer.ts";
import { exitWhenFlushed, play, type Puppet, type Scene } from "./play.ts";

const moments = JSON.parse(process.env.PUPPET_STEPS ?? "{}") as Moments;
const choices = { mode: ["ask", "auto"], model: ["fake/small", "fake/large"], effort: ["low", "high"] };
const settings: Fields = { mode: "auto", model: "fake/small", effort: "low" };
let turn = new AbortController();

const puppet: Puppet = {
  client: connect(process.stdin, process.stdout, (message) => void receive(message)),
  sessionId: "puppet-session",
  received: [],
  queuedTurns: [],
  stubborn: false,
  mcpServers: [],
};
const started = playMoment("start");
process.stdin.on("end", () => {
  if (!puppet.stubborn) void playMoment("close").then(() => exitWhenFlushed(0));
});

async function receive({ id, method = "", params = {} }: Message): Promise<void> {
  puppet.received.push({ method, params });
  await started;
  if (method === "session/cancel" && !puppet.stubborn) turn.abort();
  if (method === "session/load") puppet.sessionId = params.sessionId as string;
  const scene = method === "session/prompt" ? await playPrompt(params) : await playMoment(method);
  if (id !== undefined) puppet.client.send({ id, ...(scene.reply ?? answer(method, params, scene)) });
}

async function playMoment(name: string): Promise<Scene> {
  const scene = { puppet, signal: new AbortController().signal };
  await play(moments[name as keyof Moments]?.flat() ?? [], scene);
  return scene;
}

async function playPrompt(params: Fields): Promise<Scene> {
  const prompt = (params.prompt as { text?: string }[]).map(({ text }) => text ?? "").join("\n");
  turn = new AbortController();
  const scene = { puppet, prompt, signal: turn.signal };
  await play(
    findSteps(prompt) ?? puppet.queuedTurns.shift() ?? moments["session/prompt"]?.flat() ?? [say(prompt)],
    scene,
  );
  return scene;
}

function findSteps(prompt: string): Step[] | undefined {
  const start = prompt.search(/\[\s*\{\s*"do"/);
  for (let end = prompt.lastIndexOf("]"); start >= 0 && end > start; end = prompt.lastIndexOf("]", end - 1)) {
    try {
      return JSON.parse(prompt.slice(start, end + 1)) as Step[];
    } catch {
      // The bracket belongs to text that follows the steps.
    }
  }
  return undefined;
}

function answer(method: string, params: Fields, { signal }: Scene): Message {
  switch (method) {
    case "initialize": {
      const authMethods = [{ id: "api-key", name: "API key" }];
      return { result: { protocolVersion: 1, agentCapabilities: { loadSession: true }, authMethods } };
    }
    case "authenticate":
      return { result: {} };
    case "session/new":
    case "session/load": {
      puppet.mcpServers = params.mcpServers as McpServer[];
      const modes = {
        currentModeId: settings.mode,
        availableModes: choices.mode.map((id) => ({ id, name: id })),
      };
      return { result: { sessionId: puppet.sessionId, modes, configOptions: configOptions() } };
    }
    case "session/set_mode":
      settings.mode = params.modeId;
      return { result: {} };
    case "session/set_config_option":
      settings[params.configId as string] = params.value;
      return { result: { configOptions: configOptions() } };
    case "session/prompt":
      return { result: { stopReason: signal.aborted ? "cancelled" : "end_turn" } };
    default:
      return { error: { code: -32601, message: "Method not found" } };
  }
}

function configOptions(): Fields[] {
  return Object.entries(choices).map(([id, values]) => ({
    id,
    name: id,
    type: "select",
    currentValue: settings[id],
    options: values.map((value) => ({ value, name: value })),
  }));
}
