import type { ElicitationPropertySchema, PermissionOption, ToolCall } from "@agentclientprotocol/sdk";
import type { Turn } from "@oz0/acp-agent-bridge";
import type { ApprovalAnswer, Field, FieldValue } from "@oz0/job-store";
import { oneLine, printable } from "@oz0/printable";
import type { Request } from "./call-views.ts";

export type Choice = Omit<ApprovalAnswer, "who">;

interface Button {
  value: FieldValue;
  label: string;
}

/** Without forms, an editor can only offer buttons. */
export function canAskQuestion(turn: Turn, field: Field): boolean {
  return turn.askForm !== undefined || buttonsFor(field).length > 0;
}

/** Resolves to `undefined` when the question is withdrawn or the turn is cancelled. */
export async function askQuestion(
  turn: Turn,
  { title, reason, field }: Extract<Request, { kind: "question" }>,
  toolCall: ToolCall,
  withdraw: AbortSignal,
): Promise<Choice | undefined> {
  let value: FieldValue | undefined;
  if (turn.askForm) {
    const properties = { answer: toProperty(printable(title), field) };
    const requestedSchema = {
      type: "object" as const,
      properties,
      required: field.required ? ["answer"] : [],
    };
    value = (await turn.askForm({ message: printable(reason), requestedSchema }, withdraw))?.answer;
  } else {
    value = await offerInTurn(turn, toolCall, buttonsFor(field), withdraw);
  }
  if (withdraw.aborted || turn.signal.aborted) return undefined;
  return value == null ? { allowed: false } : { allowed: true, value };
}

// Some editors show one nameless button for each kind of option, so a request holds one answer, named in its title.
async function offerInTurn(turn: Turn, toolCall: ToolCall, buttons: Button[], withdraw: AbortSignal) {
  for (const [index, { value, label }] of buttons.entries()) {
    const next = buttons[index + 1];
    const title = `${toolCall.title} Answer "${label}"? (${index + 1} of ${buttons.length})`;
    const options: PermissionOption[] = [
      { optionId: "allow_once", kind: "allow_once", name: label },
      { optionId: "reject_once", kind: "reject_once", name: next ? "Another answer" : "Do not answer" },
    ];
    const chosen = await turn.askPermission({ toolCall: { ...toolCall, title }, options }, withdraw);
    if (chosen?.kind !== "reject_once") return chosen && value;
  }
  return undefined;
}

function buttonsFor({ type, choices = [] }: Field): Button[] {
  if (type === "boolean") return [true, false].map((value) => ({ value, label: value ? "Yes" : "No" }));
  return type === "string"
    ? choices.map(({ value, label = value }) => ({ value, label: oneLine(label) }))
    : [];
}

function toProperty(title: string, { type, description, choices, limits, default: given }: Field) {
  const listed = choices?.map(({ value, label = value }) => ({ const: value, title: oneLine(label) }));
  const options = type === "array" ? { items: { anyOf: listed ?? [] } } : { oneOf: listed };
  return { ...limits, type, title, description, default: given, ...options } as ElicitationPropertySchema;
}
