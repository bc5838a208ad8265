// A small ACP agent with no dependencies. Copy it to start your own.
// It sends each prompt to a chat-completions model, and asks before every tool call.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const { FAKE_BASE_URL, FAKE_API_KEY, FAKE_MODEL = "echo" } = process.env;
const choices = { mode: ["ask", "auto"], model: [FAKE_MODEL] };
const sessions = new Map();
const turns = new Map();
let offered = {};

// What the client can call.

const methods = {
  initialize({ clientCapabilities = {} }) {
    offered = clientCapabilities;
    return {
      protocolVersion: 1,
      agentInfo: { name: "fake-acp", version: "1.0.0" },
      agentCapabilities: { loadSession: true },
      authMethods: [{ id: "api-key", name: "The key in FAKE_API_KEY" }],
    };
  },

  authenticate: () => ({}),

  "session/new"({ cwd }) {
    const id = `${Date.now()}-${process.pid}-${sessions.size}`;
    return { sessionId: id, ...open({ id, cwd, messages: [] }) };
  },

  "session/load"({ sessionId: id, cwd }) {
    const session = { id, cwd, messages: readMessages(id) };
    for (const { role, content } of session.messages) {
      if (content && role !== "tool") say(session, content, role === "user" ? "user" : "agent");
    }
    return open(session);
  },

  "session/set_mode"({ sessionId, modeId }) {
    set(find(sessionId), "mode", modeId);
    return {};
  },

  "session/set_config_option"({ sessionId, configId, value }) {
    set(find(sessionId), configId, value);
    return { configOptions: configOptions(find(sessionId)) };
  },

  async "session/prompt"({ sessionId, prompt }) {
    const session = find(sessionId);
    const turn = new AbortController();
    turns.set(sessionId, turn);
    session.messages.push({
      role: "user",
      content: prompt.map((block) => block.text ?? block.uri).join("\n"),
    });
    try {
      await converse(session, turn.signal);
    } catch (error) {
      if (!turn.signal.aborted) throw error;
    } finally {
      write(sessionFile(sessionId), JSON.stringify(session.messages));
    }
    return { stopReason: turn.signal.aborted ? "cancelled" : "end_turn" };
  },

  "session/cancel": ({ sessionId }) => turns.get(sessionId)?.abort(),
};

// Sessions and their settings.

function open(session) {
  sessions.set(session.id, Object.assign(session, { mode: "ask", model: FAKE_MODEL }));
  return {
    modes: { currentModeId: session.mode, availableModes: choices.mode.map((id) => ({ id, name: id })) },
    configOptions: configOptions(session),
  };
}

function find(id) {
  if (!sessions.has(id)) throw failure(-32002, `No session ${id} is open.`);
  return sessions.get(id);
}

function set(session, id, value) {
  if (!choices[id]?.includes(value)) throw failure(-32602, `There is no ${id} named ${value}.`);
  session[id] = value;
  if (id === "mode") update(session, { sessionUpdate: "current_mode_update", currentModeId: value });
}

function configOptions(session) {
  return Object.entries(choices).map(([id, values]) => {
    const options = values.map((value) => ({ value, name: value }));
    return { id, name: id, category: id, type: "select", currentValue: session[id], options };
  });
}

function sessionFile(id) {
  return join(homedir(), ".fake-acp", `${encodeURIComponent(id)}.json`);
}

function readMessages(id) {
  try {
    return JSON.parse(readFileSync(sessionFile(id), "utf8"));
  } catch {
    throw failure(-32002, `No session ${id} was saved.`);
  }
}

// A turn: call the model and use the tools it wants, until it wants none.

async function converse(session, signal) {
  while (!signal.aborted) {
    const message = await callModel(session, signal);
    session.messages.push(message);
    if (message.content) say(session, message.content);
    if (!message.tool_calls?.length) return;
    for (const call of message.tool_calls) {
      const content = await useTool(session, call, signal).catch((error) => error.message);
      session.messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}

async function callModel({ model, messages }, signal) {
  if (!FAKE_BASE_URL) return { role: "assistant", content: `You said: ${messages.at(-1).content}` };
  const definitions = Object.entries(tools).map(([name, { description, inputs }]) => {
    const properties = Object.fromEntries(inputs.map((input) => [input, { type: "string" }]));
    return {
      type: "function",
      function: { name, description, parameters: { type: "object", properties, required: inputs } },
    };
  });
  const response = await fetch(`${FAKE_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${FAKE_API_KEY}` },
    body: JSON.stringify({ model, messages, tools: definitions }),
    signal,
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
  return (await response.json()).choices[0].message;
}

async function useTool(session, { id: toolCallId, function: { name, arguments: json } }, signal) {
  signal.throwIfAborted();
  const tool = Object.hasOwn(tools, name) && tools[name];
  const rawInput = JSON.parse(json);
  if (!tool || !tool.inputs.every((input) => typeof rawInput[input] === "string")) {
    throw new Error(`There is no tool ${name} with this input.`);
  }
  const toolCall = { toolCallId, kind: tool.kind, rawInput, ...tool.describe(session, rawInput) };
  const report = (status, text) => {
    const content = text ? [{ type: "content", content: { type: "text", text } }] : undefined;
    update(session, { sessionUpdate: "tool_call_update", toolCallId, status, content });
    return text;
  };

  update(session, { sessionUpdate: "tool_call", status: "pending", ...toolCall });
  if (session.mode === "ask" && !(await isAllowed(session, toolCall))) return report("failed", "Refused.");
  report("in_progress");
  try {
    return report("completed", await tool.run(session, rawInput, signal));
  } catch (error) {
    return report("failed", error.message);
  }
}

async function isAllowed(session, toolCall) {
  const options = [
    { optionId: "allow", name: "Allow", kind: "allow_once" },
    { optionId: "reject", name: "Reject", kind: "reject_once" },
  ];
  const { outcome } = await request(session, "session/request_permission", { toolCall, options });
  return outcome.optionId === "allow";
}

// The tools. Each works through the client when the client offers that.

const tools = {
  shell: {
    description: "Runs a shell command.",
    kind: "execute",
    inputs: ["command"],
    describe: (_session, { command }) => ({ title: command }),
    async run(session, { command }, signal) {
      const { exitCode, output } = await (offered.terminal ? runInTerminal : runHere)(
        session,
        command,
        signal,
      );
      if (exitCode !== 0) throw new Error(`${output}\nExit code: ${exitCode}`);
      return output;
    },
  },
  write: {
    description: "Writes a text file.",
    kind: "edit",
    inputs: ["path", "content"],
    describe: ({ cwd }, { path, content }) => ({
      title: `Write ${path}`,
      locations: [{ path: resolve(cwd, path) }],
      content: [{ type: "diff", path: resolve(cwd, path), newText: content }],
    }),
    async run(session, input) {
      const [path, content] = [resolve(session.cwd, input.path), input.content];
      if (offered.fs?.writeTextFile) await request(session, "fs/write_text_file", { path, content });
      else write(path, content);
      return `Wrote ${input.path}.`;
    },
  },
  read: {
    description: "Reads a text file.",
    kind: "read",
    inputs: ["path"],
    describe: ({ cwd }, { path }) => ({ title: `Read ${path}`, locations: [{ path: resolve(cwd, path) }] }),
    async run(session, input) {
      const path = resolve(session.cwd, input.path);
      if (!offered.fs?.readTextFile) return readFileSync(path, "utf8");
      return (await request(session, "fs/read_text_file", { path })).content;
    },
  },
};

async function runInTerminal(session, command) {
  const terminal = await request(session, "terminal/create", {
    command: "sh",
    args: ["-c", command],
    cwd: session.cwd,
  });
  try {
    const { exitCode } = await request(session, "terminal/wait_for_exit", terminal);
    return { exitCode, output: (await request(session, "terminal/output", terminal)).output };
  } finally {
    await request(session, "terminal/release", terminal);
  }
}

async function runHere({ cwd }, command, signal) {
  const { exec } = await import("node:child_process");
  return new Promise((done) => {
    const finish = (error, stdout, stderr) =>
      done({ exitCode: error ? error.code : 0, output: stdout + stderr });
    exec(command, { cwd, signal }, finish).stdin.end();
  });
}

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

// JSON-RPC, one message a line. Nothing else may go to stdout.

const waiting = new Map();
let lastId = 0;

function say(session, text, who = "agent") {
  update(session, { sessionUpdate: `${who}_message_chunk`, content: { type: "text", text } });
}

function update(session, update) {
  send({ method: "session/update", params: { sessionId: session.id, update } });
}

async function request(session, method, params) {
  const id = ++lastId;
  send({ id, method, params: { sessionId: session.id, ...params } });
  const { result, error } = await new Promise((settle) => waiting.set(id, settle));
  waiting.delete(id);
  if (error) throw new Error(error.message);
  return result;
}

function send(message) {
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

function failure(rpcCode, message) {
  return Object.assign(new Error(message), { rpcCode });
}

async function receive(message) {
  const { id, method, params } = message;
  if (method === undefined) return waiting.get(id)?.(message);
  try {
    if (!Object.hasOwn(methods, method)) throw failure(-32601, `Method not found: ${method}`);
    const result = await methods[method](params);
    if (id !== undefined) send({ id, result });
  } catch (error) {
    if (id !== undefined) send({ id, error: { code: error.rpcCode ?? -32603, message: error.message } });
  }
}

createInterface({ input: process.stdin })
  .on("line", (line) => {
    try {
      if (line.trim()) void receive({ ...JSON.parse(line) });
    } catch {
      send({ id: null, error: { code: -32700, message: "Parse error" } });
    }
  })
  .on("close", () => turns.forEach((turn) => turn.abort()));
