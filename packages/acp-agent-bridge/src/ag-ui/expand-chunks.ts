import { type AgUiEvent, asString } from "./events.ts";

/**
 * `TEXT_MESSAGE_CHUNK` and `TOOL_CALL_CHUNK` are shorthand: they open and close by themselves, and may leave
 * out an id that has not changed. The returned function passes them on in the long form.
 */
export function expandChunks(emit: (event: AgUiEvent) => void): (event: AgUiEvent) => void {
  let messageId: string | undefined;
  let toolCallId: string | undefined;

  return (event) => {
    const isCall = event.type === "TOOL_CALL_CHUNK";
    const sameCall = isCall && (event.toolCallId ?? toolCallId) === toolCallId;
    if (toolCallId !== undefined && !sameCall && event.type !== "RAW") {
      emit({ type: "TOOL_CALL_END", toolCallId });
      toolCallId = undefined;
    }
    if (isCall) {
      if (!sameCall) {
        toolCallId = asString(event.toolCallId);
        emit({ ...event, type: "TOOL_CALL_START" });
      }
      emit({ type: "TOOL_CALL_ARGS", toolCallId, delta: event.delta });
    } else if (event.type === "TEXT_MESSAGE_CHUNK") {
      messageId = asString(event.messageId) ?? messageId;
      emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta: event.delta });
    } else {
      emit(event);
    }
  };
}
