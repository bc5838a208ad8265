import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Fields, Step } from "../script.ts";
import { callModel, run, startGrandchild, startMcp, waitForFile, write, type McpServer } from "./effects.ts";
import { drained, encode, type connect, type Message } from "./peer.ts";

/** What lasts as long as the process. */
export interface Puppet {
  client: ReturnType<typeof connect>;
  sessionId: string;
  received: Message[];
  queuedTurns: Step[][];
  stubborn: boolean;
  mcpServers: McpServer[];
  mcp?: ReturnType<typeof startMcp>;
  terminalId?: unknown;
}

/** What lasts as long as one of the client's requests. */
export interface Scene {
  puppet: Puppet;
  signal: AbortSignal;
  prompt?: string;
  answer?: unknown;
  reply?: Fields;
}

const usualOptions = ["allow_always", "allow_once", "reject_once"].map((kind) => ({
  optionId: kind,
  name: kind,
  kind,
}));

export async function play(steps: Step[], scene: Scene): Promise<void> {
  for (const step of steps) {
    if (scene.signal.aborted || scene.reply) return;
    try {
      scene.answer = (await perform(step, scene)) ?? scene.answer;
    } catch (error) {
      scene.answer = { error: String(error) };
    }
  }
}

/** Returns the step's answer, if it has one. */
function perform(step: Step, scene: Scene): unknown {
  const { puppet, signal } = scene;
  const { sessionId } = puppet;
  switch (step.do) {
    case "update":
      return pour(process.stdout, encodeUpdate(step.update, puppet), 1);
    case "notify":
      return pour(process.stdout, encode({ method: step.method, params: { sessionId, ...step.params } }), 1);
    case "request":
      return request(step.method, step.params, puppet);
    case "raw":
      return pour(process[step.to], Buffer.from(step.data, step.encoding), step.times);
    case "ask":
      return ask(step, scene);
    case "run":
      return run(step.command, signal);
    case "write":
      return write(step.path, step.content);
    case "model":
      return callModel(step.path, step.body, signal);
    case "mcp":
      puppet.mcp ??= startMcp(puppet.mcpServers[0]!);
      return puppet.mcp.then((server) => server.request(step.method, step.params));
    case "echo": {
      const known = { ...scene, env: process.env, received: puppet.received, cwd: process.cwd() };
      const content = { type: "text", text: `${JSON.stringify(known[step.what] ?? null)}\n` };
      return perform({ do: "update", update: { sessionUpdate: "agent_message_chunk", content } }, scene);
    }
    case "repeat":
      return repeat(step, scene);
    case "parallel":
      return Promise.all(step.branches.map((steps) => play(steps, { ...scene }))).then(() => {});
    case "meanwhile":
      return void play(step.steps, { ...scene });
    case "nextTurn":
      return void puppet.queuedTurns.push(step.steps);
    case "sleep":
      return setTimeout(step.ms, undefined, { signal });
    case "waitForFile":
      return waitForFile(step.path, signal);
    case "hang":
      return once(signal, "abort");
    case "ignoreCancel":
      puppet.stubborn = true;
      process.on("SIGTERM", () => {});
      return void setInterval(() => {}, 60_000);
    case "grandchild":
      return startGrandchild(step);
    case "reply":
      return void (scene.reply = step.reply);
    case "exit":
      return exitWhenFlushed(step.code);
  }
}

export async function exitWhenFlushed(code: number): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write("", done));
  process.exit(code);
}

async function request(method: string, params: Fields, puppet: Puppet): Promise<Message> {
  const terminalId =
    method.startsWith("terminal/") && method !== "terminal/create" ? puppet.terminalId : undefined;
  const reply = await puppet.client.request(method, { sessionId: puppet.sessionId, terminalId, ...params });
  puppet.terminalId = reply.result?.terminalId ?? puppet.terminalId;
  return reply;
}

async function ask(step: Extract<Step, { do: "ask" }>, scene: Scene): Promise<void> {
  const params = { options: usualOptions, ...step.params };
  const reply = await request("session/request_permission", params, scene.puppet);
  const outcome = reply.result?.outcome as Fields | undefined;
  const chosen = params.options.find(({ optionId }) => optionId === outcome?.optionId);
  scene.answer = reply;
  if (chosen) return play(chosen.kind.startsWith("allow") ? step.allowed : step.refused, scene);
  return play(step.cancelled, { ...scene, signal: new AbortController().signal });
}

async function repeat(
  { times, steps, together }: Extract<Step, { do: "repeat" }>,
  scene: Scene,
): Promise<void> {
  const template = JSON.stringify(steps);
  const updates = steps.filter((step) => step.do === "update");
  if (updates.length === steps.length && !template.includes("{i}")) {
    const lines = updates.map(({ update }) => encodeUpdate(update, scene.puppet));
    return pour(process.stdout, lines.join(""), times, scene.signal);
  }
  const rounds: Promise<void>[] = [];
  for (let round = 0; round < times && !scene.signal.aborted; round++) {
    const played = play(
      JSON.parse(template.replaceAll("{i}", String(round))) as Step[],
      together ? { ...scene } : scene,
    );
    if (together) rounds.push(played);
    await (together ? drained(process.stdout) : played);
  }
  await Promise.all(rounds);
}

/** Writes the data many times, in large writes, so that a benchmark measures the client and not the puppet. */
async function pour(output: NodeJS.WriteStream, data: string | Buffer, times: number, signal?: AbortSignal) {
  const perWrite = Math.ceil(32_768 / data.length);
  for (let left = times; left > 0 && !signal?.aborted; left -= perWrite) {
    output.write(left === 1 ? data : Buffer.alloc(Buffer.byteLength(data) * Math.min(left, perWrite), data));
    await drained(output);
  }
}

function encodeUpdate(update: Fields, { sessionId }: Puppet): string {
  return encode({ method: "session/update", params: { sessionId, update } });
}
