import { isAbsolute } from "node:path";
import { Fault, quote } from "../errors.ts";
import { spawnAgent } from "../process/spawn-agent.ts";
import type { Session, SessionOptions } from "../types.ts";
import { fieldsOf } from "../wire/shapes.ts";
import { configure } from "./configure.ts";
import { authenticate, beginSession, initialize, type Ask } from "./handshake.ts";
import { Link } from "./link.ts";
import { takeTurns } from "./turns.ts";

/** Brings an agent to the point where it takes a prompt. When this rejects, no process is left. */
export async function openSession(options: SessionOptions): Promise<Session> {
  const { signal, startTimeoutMs = 60_000, cancelGraceMs = 5000, closeGraceMs = 1000 } = options;
  const running =
    "stdin" in options.agent ? options.agent : spawnAgent({ cwd: options.cwd, ...options.agent });
  const link = new Link(running, options);

  let onAbort = () => link.end(signal?.reason);
  const abort = () => void onAbort();
  signal?.addEventListener("abort", abort);
  void link.ended.then(() => signal?.removeEventListener("abort", abort));
  const deadline = setTimeout(() => {
    void link.end(new Fault(`was not ready after ${startTimeoutMs / 1000} s`, "HarnessStalled"));
  }, startTimeoutMs);

  try {
    signal?.throwIfAborted();
    const { id, agent } = await start(link, options);
    const { prompt, cancelTurn } = takeTurns(link, { id, agent }, cancelGraceMs);
    const close = () => link.close(closeGraceMs);
    const cancel = () => cancelTurn().then(close);
    onAbort = cancel;
    return { id, agent, ended: link.ended, prompt, cancelTurn, cancel, close, kill: () => link.end() };
  } catch (error) {
    await link.end(error);
    throw await link.ended;
  } finally {
    clearTimeout(deadline);
  }
}

async function start(link: Link, options: SessionOptions) {
  if (!isAbsolute(options.cwd))
    throw new TypeError(`cwd must be an absolute path, not ${quote(options.cwd)}.`);
  const ask: Ask = async (method, params) => {
    const reply = await link.request(method, params);
    if (!reply) throw await link.ended;
    if (!reply.error) return fieldsOf(reply.result);
    const { code, message, data } = reply.error;
    throw new Fault(
      `answered with error ${code}, ${quote(message)}${data == null ? "" : `, ${quote(data)}`}`,
    );
  };

  const agent = await initialize(ask, options);
  if (options.auth !== undefined) await authenticate(ask, agent, options.auth);
  const offer = await beginSession(ask, agent, options);
  const { sessionId } = offer;
  link.inbox.sessionId = sessionId;
  const askSession: Ask = (method, params) => ask(method, { sessionId, ...params });
  await configure({ ask: askSession, offer, settings: link.inbox.settings }, options);
  link.inbox.starting = false;
  link.step = "idle";
  return { id: sessionId, agent };
}
