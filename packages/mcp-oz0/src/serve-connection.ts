import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import type { ServeOptions, ToolResult } from "./types.ts";
import { type CallRequest, encode, failure, maxMessageBytes, readLines, type Request } from "./wire.ts";

interface Session extends Omit<ServeOptions, "tools"> {
  token: string;
  greeting: string;
  realNames: ReadonlyMap<string, string>;
}

const maxOpenCalls = 64;
const maxInputDepth = 100;

/**
 * Serves one stdio server, and returns a function that aborts its open calls. That server runs in the agent's sandbox,
 * so nothing it sends is trusted.
 */
export function serveConnection(socket: Socket, session: Session): () => void {
  const open = new Map<number, AbortController>();
  let isAdmitted = false;

  const reply = (id: number, result: ToolResult) => {
    // Replies that nobody reads must not pile up in the job.
    if (socket.writable && !socket.write(encodeReply(id, result))) socket.pause();
  };
  const abort = (id: number) => {
    open.get(id)?.abort(new Error("The agent no longer waits for this call."));
    open.delete(id);
  };
  const start = async (request: CallRequest) => {
    if (typeof request.name === "string" && !session.realNames.has(request.name))
      session.onUnlisted?.(request.name);
    const refusal = findRefusal(request, session, open.size);
    if (refusal) return reply(request.id, failure(refusal));
    const controller = new AbortController();
    open.set(request.id, controller);
    const result = await callTool(request, session, controller.signal);
    if (controller.signal.aborted) return;
    open.delete(request.id);
    reply(request.id, result);
  };
  const abortAll = () => {
    for (const id of open.keys()) {
      abort(id);
      reply(id, failure("The call was cancelled."));
    }
  };

  const maxBytes = () => (isAdmitted ? maxMessageBytes : session.token.length);
  readLines(socket, maxBytes, (line) => {
    if (!isAdmitted) {
      if (!timingSafeEqual(Buffer.from(line), Buffer.from(session.token))) throw new Error("Wrong token.");
      isAdmitted = true;
      socket.write(session.greeting);
      return;
    }
    const request = JSON.parse(line) as Request;
    if (!Number.isSafeInteger(request.id)) throw new Error("A request has no id.");
    if ("cancel" in request) abort(request.id);
    else if (open.has(request.id)) throw new Error("A request reuses the id of an open one.");
    else void start(request);
  });
  socket.on("drain", () => socket.resume());
  socket.on("error", () => {}).on("close", abortAll);
  return abortAll;
}

function findRefusal(
  { name, input }: CallRequest,
  { realNames }: Session,
  openCalls: number,
): string | undefined {
  if (!realNames.has(name))
    return `There is no such tool. The tools are: ${[...realNames.keys()].join(", ")}.`;
  if (typeof input !== "object" || input === null || Array.isArray(input))
    return "The input must be an object.";
  if (isDeeperThan(maxInputDepth, input))
    return `The input is nested more than ${maxInputDepth} levels deep.`;
  if (openCalls >= maxOpenCalls) return `${maxOpenCalls} calls are open already. Wait for one to finish.`;
  return undefined;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(depth - 1, child));
}

async function callTool(
  { name, input }: CallRequest,
  session: Session,
  signal: AbortSignal,
): Promise<ToolResult> {
  try {
    return await session.call(session.realNames.get(name)!, input, signal);
  } catch (error) {
    return failure(error instanceof Error ? error.message : String(error));
  }
}

function encodeReply(id: number, result: ToolResult): Buffer {
  try {
    const line = Buffer.from(encode({ id, result }));
    if (line.length > maxMessageBytes) throw new Error(`it is over ${maxMessageBytes} bytes. Ask for less`);
    return line;
  } catch (error) {
    const text = `The tool ran, but its result cannot be passed on: ${(error as Error).message}.`;
    return Buffer.from(encode({ id, result: failure(text) }));
  }
}
