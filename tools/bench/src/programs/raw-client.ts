// The floor for an ACP client: it splits lines, parses JSON, allows everything and prints the text.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [text, command, ...args] = process.argv.slice(2);
const agent = spawn(command!, args, { stdio: ["pipe", "pipe", "inherit"] });
const send = (message: object) => agent.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
let said = "";

createInterface({ input: agent.stdout }).on("line", (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method === "session/update") said += params.update.content?.text ?? "";
  else if (method)
    send({ id, result: { outcome: { outcome: "selected", optionId: params.options[0].optionId } } });
  else if (id === 1) send({ id: 2, method: "session/new", params: { cwd: process.cwd(), mcpServers: [] } });
  else if (id === 2)
    send({ id: 3, method: "session/prompt", params: { ...result, prompt: [{ type: "text", text }] } });
  else agent.stdin.end(() => console.log(said));
});
send({ id: 1, method: "initialize", params: { protocolVersion: 1, clientCapabilities: {} } });
