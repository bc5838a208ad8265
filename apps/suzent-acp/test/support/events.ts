export const started = { type: "RUN_STARTED" };
export const finished = { type: "RUN_FINISHED" };

export const text = (delta: string) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta });
export const custom = (name: string, value: unknown) => ({ type: "CUSTOM", name, value });

export function call(toolCallId: string, toolCallName: string, input: unknown) {
  return [
    { type: "TOOL_CALL_START", toolCallId, toolCallName },
    { type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(input) },
    { type: "TOOL_CALL_END", toolCallId },
  ];
}

export function result(toolCallId: string, content: string | object) {
  const serialised = typeof content === "string" ? content : JSON.stringify(content);
  return { type: "TOOL_CALL_RESULT", toolCallId, content: serialised };
}

export function approval(toolCallId: string, toolName: string) {
  const actions = [
    { id: "allow_once", label: "Allow", behavior: "allow", scope: "once" },
    { id: "reject", label: "Reject", behavior: "deny", scope: "once" },
  ];
  return custom("tool_approval_request", {
    approvalId: toolCallId,
    toolCallId,
    toolName,
    decision: { actions },
  });
}
