import { type Backend, messageOf, serveAgent, SetupError } from "@oz0/acp-agent-bridge";
import { version } from "../version.ts";
import type { EditorSettings } from "./settings.ts";

const LAST_WRITE_MS = 1000;

/** Serves an agent on standard input and output until the editor has gone and its turns have been cancelled. */
export async function serveEditor(settings: EditorSettings): Promise<void> {
  // Standard output carries the protocol and nothing else, whatever a library prints.
  console.log = console.info = console.debug = console.error;
  // A closed pipe must cancel the jobs, not end the process under them.
  process.stdout.removeAllListeners("error");
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());

  // The handshake needs none of this code, so it is not kept waiting for it.
  const threads = () => import("./threads.ts");
  const backend: Backend = {
    info: { name: "oz0", title: `${settings.request.agent} (oz0)`, version },
    newSession: async (setup) => (await threads()).createThread(settings, setup),
    loadSession: async (id, setup) => (await threads()).loadThread(settings, id, setup),
    listSessions: async (query) => (await threads()).listThreads(settings, query),
  };
  await serveAgent(backend, { signal: stop.signal });
  // An editor that has stopped reading would keep the process alive.
  setTimeout(() => process.exit(), LAST_WRITE_MS).unref();
}

/** An editor does not show why a program has ended, so one that cannot start says why when a thread is opened. */
export function serveFailure(error: unknown): Promise<void> {
  const newSession = () => Promise.reject(new SetupError(messageOf(error)));
  return serveAgent({ info: { name: "oz0", version }, newSession });
}
