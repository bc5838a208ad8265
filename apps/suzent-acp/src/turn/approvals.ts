import type { PermissionOption } from "@agentclientprotocol/sdk";
import { textContent, type Turn } from "@oz0/acp-agent-bridge";
import type { ToolCalls } from "@oz0/acp-agent-bridge/ag-ui";
import * as z from "zod/v4";
import { optionalText } from "../api/schemas.ts";
import { approvalTitle } from "../tools/present-tools.ts";
import { previewCall } from "../tools/preview-call.ts";
import type { Workspace } from "../workspace.ts";

const action = z.object({ id: z.string(), label: optionalText, behavior: z.string(), scope: optionalText });

const approvalRequest = z.object({
  approvalId: z.string(),
  toolCallId: z.string(),
  toolName: z.string(),
  args: z.unknown().optional(),
  decision: z.object({ reason: optionalText, actions: z.array(action) }),
});

export interface Decision {
  request_id: string;
  tool_call_id: string;
  action_id: string;
  approved: boolean;
}

/** Puts a `tool_approval_request` to the person. `undefined`: the turn was cancelled instead. */
export async function askApproval(
  turn: Turn,
  calls: ToolCalls,
  workspace: Workspace,
  value: unknown,
): Promise<Decision | undefined> {
  const request = approvalRequest.safeParse(value).data;
  const options = request?.decision.actions.flatMap(toOption) ?? [];
  if (!request || options.length === 0) {
    throw new Error(
      "Suzent asked for an approval in a form that this bridge does not know. Answer it in Suzent.",
    );
  }
  const { approvalId, toolCallId, toolName, args, decision } = request;
  // The request's own arguments are cut short, so they serve only for a call that was never streamed.
  calls.endArguments(toolCallId);
  const call = calls.get(toolCallId) ?? calls.start({ id: toolCallId, name: toolName, input: args });
  const content = await previewCall(call, workspace);
  if (decision.reason) content.push(textContent(decision.reason));

  const title = approvalTitle(call, workspace);
  const toolCall = { ...calls.describe(call), title, status: "pending" as const, content };
  const chosen = await turn.askPermission({ toolCall, options });
  if (!chosen) return undefined;
  const approved = chosen.kind === "allow_once" || chosen.kind === "allow_always";
  return { request_id: approvalId, tool_call_id: toolCallId, action_id: chosen.optionId, approved };
}

function toOption({ id, label, behavior, scope }: z.infer<typeof action>): PermissionOption[] {
  if (behavior !== "allow" && behavior !== "deny") return [];
  const verdict = behavior === "allow" ? "allow" : "reject";
  return [{ optionId: id, name: label ?? id, kind: `${verdict}_${scope === "once" ? "once" : "always"}` }];
}
