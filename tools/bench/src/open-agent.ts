import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts a Node program as an editor would, and opens a session in `cwd`. */
export async function openAgent(
  args: string[],
  { env, cwd = "/" }: { env: NodeJS.ProcessEnv; cwd?: string },
) {
  const spawnedAt = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  let onText = (_text: string) => {};
  const lines = createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    if ("id" in message) lines.emit("answer", message);
    else onText(message.params.update.content?.text ?? "");
  });

  let id = 0;
  async function call(method: string, params: object) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: id++, method, params })}\n`);
    const [{ result, error }] = await once(lines, "answer");
    assert.ifError(error);
    return result;
  }

  await call("initialize", { protocolVersion: 1, clientCapabilities: {} });
  const initializeMs = performance.now() - spawnedAt;
  const { sessionId } = await call("session/new", { cwd, mcpServers: [] });
  const sessionMs = performance.now() - spawnedAt;

  async function prompt(text: string, listener: typeof onText): Promise<void> {
    onText = listener;
    const answer = await call("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    assert.equal(answer.stopReason, "end_turn");
  }

  async function stream(count: number, size: number): Promise<void> {
    let received = 0;
    await prompt(`${count} ${size}`, (text) => (received += text.length));
    assert.equal(received, count * size);
  }

  const close = () => (child.stdin.end(), once(child, "exit"));
  return { child, initializeMs, sessionMs, prompt, stream, close };
}
