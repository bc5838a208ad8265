import type { SessionEvent } from "@oz0/acp-client";
import type { Gate } from "@oz0/permission-engine";
import type { CallTrace } from "../calls/call-trace.ts";
import type { FinalMessage } from "../conversation/final-message.ts";
import type { Run } from "../run.ts";

/** Passes what an agent reports on to the gate, the limits and the log. */
export function recordEvents({ limits, log }: Run, gate: Gate, trace: CallTrace, message: FinalMessage) {
  let context = 0;
  return (event: SessionEvent): Promise<void> | undefined => {
    switch (event.type) {
      case "text":
        gate.update({ sessionUpdate: "agent_message_chunk", content: event });
        message.add(event.text);
        limits.countText(event.text);
        return log.add(event);
      case "thought":
        limits.countText(event.text);
        return log.add(event);
      case "plan":
        for (const { content } of event.entries) limits.countText(content);
        return log.add({ type: "plan", entries: event.entries });
      case "usage":
        // Some agents repeat the figure several times a turn.
        if (event.used === context) return undefined;
        context = event.used;
        return log.add({ type: "context", used: event.used, size: event.size });
      case "mode":
        gate.update({ sessionUpdate: "current_mode_update", currentModeId: event.mode });
        return undefined;
      case "tool": {
        message.complete();
        const call = gate.toolCall(event.call, event.update);
        // These are remembered after the call's end, where no limit on unfinished calls covers them.
        if (event.update.status === "completed" || event.update.status === "failed")
          limits.countText(call.id + call.title + (call.command ?? ""));
        return trace.update(call, event.call, event.update);
      }
      default:
        return undefined;
    }
  };
}
