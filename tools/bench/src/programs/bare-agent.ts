// The least that an ACP agent can do, so that a run measures its client. The prompt's last line picks the work.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

const STAMP_MS = 40;
const sessionId = "bench";
const answers = new Map<string, (result: { outcome?: { optionId?: string } }) => void>();

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method === undefined) answers.get(id)?.(result);
  else if (method === "initialize") send({ id, result: { protocolVersion: 1, agentCapabilities: {} } });
  else if (method === "session/new") send({ id, result: { sessionId } });
  else if (method === "session/prompt")
    void work(params.prompt.at(-1).text).then(() => send({ id, result: { stopReason: "end_turn" } }));
  else if (id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
});

async function work(prompt: string): Promise<void> {
  const [, task, times = "0"] = /(chunks|perms|stamps|files|sleep) (\d+)$/.exec(prompt) ?? [];
  let done = 0;
  for (let index = 0; index < Number(times); index++) {
    if (task === "perms") done += Number(await ask(`call-${index}`, `cat file-${index}.txt`));
    else if (task === "stamps") await setTimeout(STAMP_MS).then(() => say(`${Date.now()}\n`));
    else if (task === "files") writeFileSync(`made-${index}.txt`, `${Date.now()}\n`);
    else if (task === "sleep") await setTimeout(1000);
    else if (++done && !say(`word ${index} `)) await once(process.stdout, "drain");
  }
  say(`Done ${done}.`);
}

async function ask(toolCallId: string, command: string): Promise<boolean> {
  const toolCall = { toolCallId, kind: "execute", title: command, rawInput: { command } };
  const options = [
    { optionId: "y", name: "Allow", kind: "allow_once" },
    { optionId: "n", name: "Reject", kind: "reject_once" },
  ];
  send({ id: toolCallId, method: "session/request_permission", params: { sessionId, toolCall, options } });
  return new Promise((resolve) =>
    answers.set(toolCallId, (result) => resolve(result.outcome?.optionId === "y")),
  );
}

function say(text: string): boolean {
  const update = { sessionUpdate: "agent_message_chunk", content: { type: "text", text } };
  return send({ method: "session/update", params: { sessionId, update } });
}

function send(message: object): boolean {
  return process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}
