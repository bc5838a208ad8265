import type * as acp from "@agentclientprotocol/sdk";
import { Fault } from "../errors.ts";
import type { Handlers } from "../types.ts";
import type { Reply } from "../wire/connection.ts";
import type { Work } from "../wire/open-requests.ts";
import { fieldsOf, hasStrings, isListOf, isObject, type Fields } from "../wire/shapes.ts";
import { readCall } from "./merge-call.ts";
import type { ToolCalls } from "./tool-calls.ts";

const isOption = hasStrings("optionId", "kind");
const cancelled = toReply({ outcome: "cancelled" });

export function preparePermission(params: Fields, size: number, calls: ToolCalls, handlers: Handlers): Work {
  if (!isListOf(params.options, isOption)) throw new Fault("asked for permission without valid options");
  const options = params.options as acp.PermissionOption[];
  const toolCall = readCall(fieldsOf(params.toolCall));
  // Some agents ask with an empty input, having given the real one in an update.
  const blank = isObject(toolCall.rawInput) && Object.keys(toolCall.rawInput).length === 0;
  const call = calls.update(blank ? { ...toolCall, rawInput: undefined } : toolCall, size);
  const _meta = isObject(params._meta) ? params._meta : undefined;
  return {
    cancelled,
    run(request) {
      const giveUp = (error: unknown) => {
        if (request.signal.aborted) return cancelled;
        throw error;
      };
      try {
        const outcome = handlers.onPermission({
          call,
          toolCall,
          options,
          _meta,
          get signal() {
            return request.signal;
          },
        });
        return outcome instanceof Promise ? outcome.then(toReply, giveUp) : toReply(outcome);
      } catch (error) {
        return giveUp(error);
      }
    },
  };
}

function toReply(outcome: acp.RequestPermissionOutcome): Reply {
  return { result: { outcome } satisfies acp.RequestPermissionResponse };
}
