import { type AgUiEvent, asString } from "./events.ts";

/** These may come between two chunks of a call. */
const asides = new Set(["RAW", "ACTIVITY_SNAPSHOT", "ACTIVITY_DELTA", "REASONING_ENCRYPTED_VALUE"]);

/**
 * The `*_CHUNK` events are shorthand: they open and close by themselves, and may leave out an id that has not
 * changed. The returned function passes them on in the long form.
 */
export function expandChunks(emit: (event: AgUiEvent) => void): (event: AgUiEvent) => void {
  let messageId: string | undefined;
  let toolCallId: string | undefined;

  return (event) => {
    const { type, delta } = event;
    const isCall = type === "TOOL_CALL_CHUNK";
    const sameCall = isCall && (event.toolCallId ?? toolCallId) === toolCallId;
    if (toolCallId !== undefined && !sameCall && !asides.has(type)) {
      emit({ type: "TOOL_CALL_END", toolCallId });
      toolCallId = undefined;
    }
    if (isCall) {
      if (!sameCall) {
        toolCallId = asString(event.toolCallId);
        emit({ ...event, type: "TOOL_CALL_START" });
      }
      emit({ type: "TOOL_CALL_ARGS", toolCallId, delta });
    } else if (type === "TEXT_MESSAGE_CHUNK" || type === "REASONING_MESSAGE_CHUNK") {
      messageId = asString(event.messageId) ?? messageId;
      emit({ type: type.replace("CHUNK", "CONTENT"), messageId, delta });
    } else {
      emit(event);
    }
  };
}
