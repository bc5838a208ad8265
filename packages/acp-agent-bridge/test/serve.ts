import { PassThrough } from "node:stream";
import type { ClientCapabilities } from "@agentclientprotocol/sdk";
import { expect, onTestFinished } from "vitest";
import { type Backend, serveAgent, type Session } from "../src/index.ts";
import { TestClient } from "../src/testing/index.ts";

export const info = { name: "test", version: "1" };

export function serve(backend: Backend) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const served = serveAgent(backend, { input: stdin, output: stdout });
  const editor = new TestClient({ stdin, stdout });
  onTestFinished(async () => {
    stdin.end();
    await served.catch(() => {});
    expect(editor.violations).toEqual([]);
  });
  return { editor, stdin, stdout, served };
}

/** A backend of one session, "s", which is open. */
export async function serveSession(session: Partial<Session>, capabilities?: ClientCapabilities) {
  const open = async (): Promise<Session> => ({ id: "s", prompt: async () => "end_turn", ...session });
  const serving = serve({ info, newSession: open, loadSession: open });
  await serving.editor.initialize(capabilities);
  await serving.editor.newSession("/work");
  return serving;
}
