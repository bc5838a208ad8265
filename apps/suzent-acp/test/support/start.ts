import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { ClientCapabilities, McpServer } from "@agentclientprotocol/sdk";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import { expect, onTestFinished } from "vitest";
import { FakeSuzent } from "./fake-suzent.ts";
import type { Exchange } from "./recordings.ts";

export const program = fileURLToPath(new URL("../../bin/suzent-acp.js", import.meta.url));

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "suzent-acp-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startSuzent(): Promise<FakeSuzent> {
  const suzent = await new FakeSuzent().start();
  onTestFinished(() => {
    suzent.stop();
    expect(suzent.problems).toEqual([]);
  });
  return suzent;
}

export function startBridge(
  args: string[],
  env: NodeJS.ProcessEnv = {},
  [node, ...flags]: string[] = [process.execPath],
) {
  const home = env.HOME ?? scratchFolder();
  const child = spawn(node!, [...flags, program, ...args], { env: { HOME: home, ...env } });
  const editor = new TestClient(child);
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
    expect(editor.violations).toEqual([]);
  });
  return { child, editor, home, exited, stderr: text(child.stderr) };
}

interface Options {
  replay?: Exchange[];
  holdOpen?: boolean;
  args?: string[];
  cwd?: string;
  capabilities?: ClientCapabilities;
  mcpServers?: McpServer[];
}

export async function connectEditor({ replay = [], holdOpen, args = [], capabilities }: Options = {}) {
  const suzent = await startSuzent();
  suzent.replay(replay, { holdOpen });
  const bridge = startBridge(["--server-url", suzent.url, ...args]);
  await bridge.editor.initialize(capabilities);
  return { suzent, ...bridge };
}

export async function openSession(options: Options = {}) {
  const connected = await connectEditor(options);
  const { editor } = connected;
  const sessionId = await editor.newSession(options.cwd ?? "/workdir", options.mcpServers);
  return {
    ...connected,
    sessionId,
    prompt: (prompt: Parameters<TestClient["prompt"]>[1] = "Go") => editor.prompt(sessionId, prompt),
    cancel: () => editor.notify("session/cancel", { sessionId }),
  };
}
