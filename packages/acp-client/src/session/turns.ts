import type * as acp from "@agentclientprotocol/sdk";
import { Fault, PromptError, quote } from "../errors.ts";
import type { Session, Turn } from "../types.ts";
import { settlesWithin } from "../wait.ts";
import { fieldsOf } from "../wire/shapes.ts";
import type { Link } from "./link.ts";

const stopReasons = new Set<unknown>([
  "end_turn",
  "max_tokens",
  "max_turn_requests",
  "refusal",
  "cancelled",
] satisfies acp.StopReason[]);

/** Runs a session's turns, one at a time. */
export function takeTurns(
  link: Link,
  { id: sessionId, agent }: Pick<Session, "id" | "agent">,
  cancelGraceMs: number,
) {
  const { requests, inbox } = link;
  let running: Promise<Turn> | undefined;

  async function prompt(input: string | acp.ContentBlock[]): Promise<Turn> {
    if (running)
      throw new Error("A turn is already running. Wait for it, or cancel it, before the next prompt.");
    if (link.state !== "open") throw (await link.ended) ?? new Error("The session is closed. Open another.");
    if (typeof input !== "string") checkBlocks(input, agent.agentCapabilities?.promptCapabilities);
    running = run(typeof input === "string" ? [{ type: "text", text: input }] : input);
    try {
      return await running;
    } finally {
      running = undefined;
    }
  }

  async function run(blocks: acp.ContentBlock[]): Promise<Turn> {
    inbox.replaying = false;
    requests.cancelling = false;
    const reply = await link.request("session/prompt", {
      sessionId,
      prompt: blocks,
    } satisfies acp.PromptRequest);
    const cancelled = requests.cancelling || !reply;
    const { stopReason } = fieldsOf(reply && !reply.error && reply.result);
    if (!cancelled && !reply.error && !stopReasons.has(stopReason)) {
      await link.end(new Fault(`ended its turn with the stop reason ${quote(stopReason)}`));
    }
    link.step = "idle";
    requests.cancelTurn();
    const unfinished = inbox.calls.endTurn();

    const failure = link.state === "ending" ? await link.ended : undefined;
    // An agent that exits on being cancelled has done what it was told.
    if (failure && !(requests.cancelling && fieldsOf(failure).code === "HarnessExited")) throw failure;
    if (cancelled) return { stopReason: "cancelled", unfinished };
    if (reply.error) throw new PromptError(reply.error);
    return { stopReason: stopReason as acp.StopReason, unfinished };
  }

  async function cancelTurn(): Promise<boolean> {
    if (running) {
      const turn = running;
      if (!requests.cancelling) link.connection.send({ method: "session/cancel", params: { sessionId } });
      requests.cancelling = true;
      requests.cancelTurn();
      if (!(await settlesWithin(cancelGraceMs, turn))) await link.end();
    }
    return link.state === "open";
  }

  return { prompt, cancelTurn };
}

function checkBlocks(blocks: acp.ContentBlock[], offered: acp.PromptCapabilities | undefined): void {
  for (const { type } of blocks) {
    if (type === "text" || type === "resource_link") continue;
    if (!offered?.[type === "resource" ? "embeddedContext" : type])
      throw new TypeError(`The agent takes no ${type} in a prompt. Send text, or a link to it.`);
  }
}
