import { randomUUID } from "node:crypto";
import type { Implementation, StopReason } from "@agentclientprotocol/sdk";
import type { Backend, Session, SessionSetup, Turn } from "../backend.ts";
import { messageOf } from "../errors.ts";
import { promptText } from "../prompt-text.ts";
import { type Interrupt, resolveInterrupt, type Resume, runOutcome } from "./interrupts.ts";
import { readRun } from "./read-run.ts";
import { readFailure, sendRequest } from "./send-request.ts";
import { Thread } from "./thread.ts";
import type { ToolPresenter } from "./tool-calls.ts";
import { Translator } from "./translator.ts";

export interface AgUiOptions {
  info: Implementation;
  /** Takes a `RunAgentInput` by POST and answers with server-sent events. */
  url: string;
  headers?: Record<string, string>;
  presenter?: ToolPresenter;
}

/** A standard AG-UI endpoint as a backend. Each session is one thread, kept in memory. */
export function agUiBackend(options: AgUiOptions): Backend {
  const url = new URL(options.url);
  return { info: options.info, newSession: async (setup) => createSession(url, options, setup) };
}

function createSession(
  url: URL,
  { headers, presenter }: AgUiOptions,
  { cwd, mcpServers }: SessionSetup,
): Session {
  const thread = new Thread();
  let interrupts: Interrupt[] = [];

  async function run(turn: Turn, translator: Translator, resume: Resume[]) {
    const body = {
      threadId: thread.id,
      runId: randomUUID(),
      messages: thread.messages,
      state: thread.state,
      tools: [],
      context: [{ description: "The editor's working directory", value: cwd }],
      forwardedProps: {},
      resume: resume.length > 0 ? resume : undefined,
    };
    const request = { body, headers: { accept: "text/event-stream", ...headers }, signal: turn.signal };
    const response = await sendRequest(url, request).catch((cause: unknown) => {
      throw new Error(`Cannot reach ${url.origin} (${messageOf(cause)}). Is the agent running?`, { cause });
    });
    if (response.statusCode !== 200)
      throw new Error(`The agent refused the run: ${await readFailure(response)}`);
    interrupts = [];
    const finished = await readRun(response, turn, (event) => {
      thread.record(event);
      translator.translate(event);
    });
    const outcome = runOutcome.parse(finished.outcome);
    interrupts = outcome?.interrupts ?? [];
    return outcome?.type;
  }

  async function prompt(turn: Turn): Promise<StopReason> {
    const text = promptText(turn.prompt);
    thread.closeUnansweredCalls();
    thread.addUserMessage(text);
    const translator = new Translator(turn, presenter);
    // A run must address every open interrupt, including those that a cancelled turn left behind.
    let resume = interrupts.map(({ id }): Resume => ({ interruptId: id, status: "cancelled" }));
    try {
      do {
        if ((await run(turn, translator, resume)) === "cancelled") return "cancelled";
        resume = [];
        for (const open of interrupts) resume.push(await resolveInterrupt(turn, translator.calls, open));
      } while (resume.length > 0);
      return "end_turn";
    } finally {
      translator.calls.failUnfinished();
    }
  }

  return {
    id: thread.id,
    prompt,
    async greet(editor) {
      const names = mcpServers.map(({ name }) => name).join(", ");
      if (names) editor.warn(`This agent cannot use the editor's MCP servers: ${names}.`);
    },
  };
}
