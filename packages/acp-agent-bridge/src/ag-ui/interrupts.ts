import * as z from "zod/v4";
import type { Turn } from "../backend.ts";
import { textContent } from "../content.ts";
import type { ToolCalls } from "./tool-calls.ts";

const interrupt = z.object({
  id: z.string(),
  reason: z.string(),
  message: z.string().nullish(),
  toolCallId: z.string().nullish(),
  responseSchema: z.object({ properties: z.record(z.string(), z.unknown()).optional() }).nullish(),
});

export const runOutcome = z
  .object({ type: z.string(), interrupts: z.array(interrupt).default([]) })
  .nullish();

export type Interrupt = z.infer<typeof interrupt>;

export interface Resume {
  interruptId: string;
  status: "resolved" | "cancelled";
  payload?: { approved: boolean };
}

/** Puts an interrupt to the person as a permission request. Rejects when the turn is cancelled meanwhile. */
export async function resolveInterrupt(turn: Turn, calls: ToolCalls, open: Interrupt): Promise<Resume> {
  const { id, reason, message, toolCallId, responseSchema } = open;
  if (responseSchema && !responseSchema.properties?.approved) {
    throw new Error(
      `The agent needs more than a yes or a no, which cannot be given here: ${message ?? reason}`,
    );
  }
  const known = calls.get(toolCallId ?? id);
  const call = known ?? calls.start({ id: toolCallId ?? id, name: message ?? reason });
  const fields = calls.describe(call);
  // Some editors show nothing of a request but its title.
  const title = call.input === undefined ? fields.title : `${fields.title} ${JSON.stringify(call.input)}`;
  const chosen = await turn.askPermission({
    toolCall: { ...fields, title, content: message ? [textContent(message)] : undefined },
    options: [
      { optionId: "allow", name: "Allow", kind: "allow_once" },
      { optionId: "reject", name: "Reject", kind: "reject_once" },
    ],
  });
  turn.signal.throwIfAborted();
  const approved = chosen?.kind === "allow_once";
  if (!approved) calls.fail(call.id, "Rejected.");
  else if (!toolCallId) calls.finish(call.id, "Allowed.");
  return { interruptId: id, status: "resolved", payload: { approved } };
}
