import type { ModelRequest } from "../formats/model-request.ts";
import type { OpenSession } from "../session.ts";
import { Rejection } from "./rejection.ts";

/** Throws unless the session may ask for all of this. */
export function checkRequest(session: OpenSession, { model, providerTools, storedIds }: ModelRequest): void {
  if (model !== session.options.model && !session.isOtherModel(model)) {
    throw new Rejection(
      "model",
      `The model ${quote(model)} is not allowed: this session uses ${quote(session.options.model)}. ` +
        "To allow it, list it among the session's other models.",
    );
  }
  for (const tool of providerTools) {
    if (tool.length <= 100 && session.allowsTool(tool)) continue;
    throw new Rejection(
      "provider-tool",
      `${quote(tool)} would run at the provider, outside the sandbox and the policy. ` +
        "To allow it, list it among the session's provider tools.",
    );
  }
  const foreign = storedIds.find((id) => !session.owned.has(id));
  if (foreign !== undefined) {
    throw new Rejection(
      "stored-state",
      `${quote(foreign)} is stored at the provider and does not belong to this session. Send the content itself.`,
    );
  }
}

function quote(name: string): string {
  return JSON.stringify(name.slice(0, 100));
}
