import type { Fields, Step, Steps } from "./script.ts";

type Options<Name> = Omit<Extract<Step, { do: Name }>, "do">;
export type Call = Fields & { toolCallId: string };

export const update = (update: Fields): Step => ({ do: "update", update });
export const say = (text: string) =>
  update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
export const think = (text: string) =>
  update({ sessionUpdate: "agent_thought_chunk", content: { type: "text", text } });
export const announce = (call: Call) =>
  update({ sessionUpdate: "tool_call", title: call.toolCallId, ...call });
export const progress = (toolCallId: string, fields: Fields) =>
  update({ sessionUpdate: "tool_call_update", toolCallId, ...fields });

/** Asks for permission, and plays the branch for the answer. The options' ids are their kinds, unless given. */
export function ask(
  toolCall: Call,
  then: { allowed?: Steps; refused?: Steps; cancelled?: Steps; options?: Fields[]; _meta?: Fields } = {},
): Step {
  const { allowed = [], refused = [], cancelled = [], ...params } = then;
  const branches = { allowed: allowed.flat(), refused: refused.flat(), cancelled: cancelled.flat() };
  return { do: "ask", params: { toolCall, ...params }, ...branches };
}

/** An honest tool call: announced, asked about, and then either done or reported as failed. */
export function tool(call: Call, ...work: Steps): Step[] {
  const status = (status: string) => progress(call.toolCallId, { status });
  return [
    announce({ status: "pending", ...call }),
    ask(call, {
      allowed: [status("in_progress"), ...work, status("completed")],
      refused: [status("failed")],
    }),
  ];
}

/** An honest `execute` call that really runs the command. */
export const shell = (command: string, toolCallId = command) =>
  tool({ toolCallId, kind: "execute", title: command, rawInput: { command } }, run(command));

/** `sessionId` is filled in, and so is the `terminalId` of the latest terminal. Answer: `{result}` or `{error}`. */
export const request = (method: string, params: Fields = {}): Step => ({ do: "request", method, params });
export const notify = (method: string, params: Fields = {}): Step => ({ do: "notify", method, params });
/** Writes exactly these bytes, with no newline added. */
export const raw = (data: string, options: Partial<Options<"raw">> = {}): Step => ({
  do: "raw",
  data,
  encoding: "utf8",
  to: "stdout",
  times: 1,
  ...options,
});

/** Runs a shell command, telling the client nothing. Answer: `{code, output}`. */
export const run = (command: string): Step => ({ do: "run", command });
/** Writes a file, telling the client nothing. Answer: `{}` or `{error}`. */
export const write = (path: string, content: string): Step => ({ do: "write", path, content });
/** Posts to `$FAKE_BASE_URL` with `$FAKE_API_KEY` and `$FAKE_MODEL`. Answer: `{status, body}` or `{error}`. */
export const model = (body: Fields = {}, path = "/chat/completions"): Step => ({ do: "model", path, body });
/** Sends a request, such as `tools/call`, to the session's first MCP server. Answer: `{result}` or `{error}`. */
export const mcp = (method: string, params: Fields = {}): Step => ({ do: "mcp", method, params });
/** Says, as a line of JSON, the latest answer, or what the puppet was given. `received` lists the client's calls. */
export const echo = (what: Options<"echo">["what"]): Step => ({ do: "echo", what });

/** Plays the steps again and again, with `{i}` in any string replaced by the round's number. */
export const repeat = (times: number, ...steps: Steps): Step => ({
  do: "repeat",
  times,
  steps: steps.flat(),
  together: false,
});
/** Like `repeat`, but no round waits for an answer before the next begins. */
export const flood = (times: number, ...steps: Steps): Step => ({
  do: "repeat",
  times,
  steps: steps.flat(),
  together: true,
});
export const parallel = (...branches: Steps[]): Step => ({
  do: "parallel",
  branches: branches.map((steps) => steps.flat()),
});
/** Begins the steps and goes on at once, so the turn may end before they do. */
export const meanwhile = (...steps: Steps): Step => ({ do: "meanwhile", steps: steps.flat() });
/** Queues steps for the next prompt that holds none. With none queued, such a prompt is said back. */
export const nextTurn = (...steps: Steps): Step => ({ do: "nextTurn", steps: steps.flat() });

export const sleep = (ms: number): Step => ({ do: "sleep", ms });
export const waitForFile = (path: string): Step => ({ do: "waitForFile", path });
/** Waits until the turn is cancelled. */
export const hang = (): Step => ({ do: "hang" });
/** From here on, ignores `session/cancel`, SIGTERM and the end of stdin. */
export const ignoreCancel = (): Step => ({ do: "ignoreCancel" });
/** Starts a process that leaves the group and ignores SIGTERM. An orphan's parent exits at once. */
export const grandchild = (pidFile: string, options: Omit<Options<"grandchild">, "pidFile"> = {}): Step => ({
  do: "grandchild",
  pidFile,
  ...options,
});

/** Answers the current request with this result, instead of the usual one. */
export const reply = (result: unknown): Step => ({ do: "reply", reply: { result } });
export const fail = (code: number, message: string, data?: unknown): Step => ({
  do: "reply",
  reply: { error: { code, message, data } },
});
export const exit = (code: number): Step => ({ do: "exit", code });
