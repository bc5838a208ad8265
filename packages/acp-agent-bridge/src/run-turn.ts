import type { ContentBlock, StopReason } from "@agentclientprotocol/sdk";
import type { FormAnswer, PromptBlock, Session, Turn } from "./backend.ts";
import { createEditor, type Link } from "./editor.ts";
import { InvalidInputError, messageOf } from "./errors.ts";

/** Runs one prompt. However the backend ends a cancelled turn, the editor is told `cancelled`. */
export async function runTurn(
  link: Link,
  session: Session,
  prompt: ContentBlock[],
  cancellation: AbortController,
): Promise<StopReason> {
  const { signal } = cancellation;
  const ended = new AbortController();
  try {
    signal.throwIfAborted();
    const stopReason = await session.prompt({
      ...createEditor(link, session.id, signal),
      ...createQuestions(link, session.id, cancellation, ended.signal),
      prompt: prompt.map(acceptBlock),
      signal,
    });
    return signal.aborted ? "cancelled" : stopReason;
  } catch (error) {
    if (signal.aborted) return "cancelled";
    throw error;
  } finally {
    ended.abort();
  }
}

function acceptBlock(block: ContentBlock): PromptBlock {
  if (block.type !== "image" && block.type !== "audio") return block;
  throw new InvalidInputError(
    `This agent takes no ${block.type} input. Remove it and send the prompt again.`,
  );
}

function createQuestions(
  { client, capabilities }: Link,
  sessionId: string,
  cancellation: AbortController,
  ended: AbortSignal,
): Pick<Turn, "askPermission" | "askForm"> {
  /** An answer that arrives after the question was withdrawn, or its turn cancelled, counts for nothing. */
  async function ask<Answer>(
    send: (options: { cancellationSignal: AbortSignal; stopWaitingOnCancel: true }) => Promise<Answer>,
    withdraw = ended,
  ): Promise<Answer | undefined> {
    const moot = AbortSignal.any([cancellation.signal, ended, withdraw]);
    try {
      moot.throwIfAborted();
      const answer = await send({ cancellationSignal: moot, stopWaitingOnCancel: true });
      return moot.aborted ? undefined : answer;
    } catch (cause) {
      if (moot.aborted) return undefined;
      throw new Error(`The editor could not ask you: ${messageOf(cause)}`, { cause });
    }
  }

  const askPermission: Turn["askPermission"] = async (request, withdraw) => {
    const answer = await ask(
      (options) => client.request("session/request_permission", { sessionId, ...request }, options),
      withdraw,
    );
    if (answer === undefined) return undefined;
    // The SDK hands over whatever the editor sent, unchecked.
    const outcome = answer?.outcome;
    if (outcome?.outcome === "cancelled") {
      cancellation.abort();
      return undefined;
    }
    const chosen = request.options.find(
      ({ optionId }) => outcome?.outcome === "selected" && optionId === outcome.optionId,
    );
    if (chosen) return chosen;
    throw new Error(
      `The editor answered ${JSON.stringify(answer)}, which was not offered. Nothing was approved.`,
    );
  };

  const askForm: Turn["askForm"] = async (form, withdraw) => {
    const answer = await ask(
      (options) => client.request("elicitation/create", { sessionId, mode: "form", ...form }, options),
      withdraw,
    );
    return answer?.action === "accept" ? ((answer.content ?? {}) as FormAnswer) : undefined;
  };

  return capabilities.elicitation?.form ? { askPermission, askForm } : { askPermission };
}
