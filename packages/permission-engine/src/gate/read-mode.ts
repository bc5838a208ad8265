import { isObject, matchWhole, readField, readTexts } from "../calls/fields.ts";
import type { SessionUpdate } from "./types.ts";

/** The session mode that an update reports, if it reports one. */
export function readMode(
  update: SessionUpdate,
  textPattern: string | undefined,
  toolRuns: () => boolean,
): string | undefined {
  switch (update.sessionUpdate) {
    case "current_mode_update":
      return readTexts(update, "currentModeId")[0];
    case "config_option_update": {
      const options = readField(update, "configOptions").flat().filter(isObject);
      // An agent may file more than one option under the category.
      const mode =
        options.find(({ id }) => id === "mode") ?? options.find(({ category }) => category === "mode");
      return readTexts(mode, "currentValue")[0];
    }
    case "agent_message_chunk": {
      if (textPattern === undefined) return undefined;
      const mode = matchWhole(textPattern, readTexts(update, "content.text")[0] ?? "")?.[1];
      // The model could write the same text, but it is silent while a tool runs.
      return mode !== undefined && toolRuns() ? mode : undefined;
    }
    default:
      return undefined;
  }
}
