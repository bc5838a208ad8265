import type { Hook } from "@oz0/plugin-manifest";
import type { Catalog } from "../catalog.ts";
import { explainDeadGlob, matchesAny } from "../globs.ts";
import type { Scope } from "../scope.ts";
import { checkProgram } from "./programs.ts";

export function checkHook(hook: Hook, catalog: Catalog, scope: Scope): void {
  checkProgram(hook, scope);
  let isLive = true;
  for (const [glob, place] of scope.each("tools", hook.tools)) {
    const message = explainDeadGlob(glob, catalog);
    if (message && !scope.mayBeUnread(glob)) place.warn(message);
    if (message) isLive = false;
  }
  for (const [glob, place] of scope.each("agents", hook.agents)) {
    if (catalog.agents.has(glob) || matchesAny(glob, catalog.agents.keys()) || scope.mayBeUnread(glob))
      continue;
    place.warn(
      `"${glob}" matches no known agent, so it has no effect.${scope.suggest(glob, catalog.agents.keys())}`,
    );
  }
  for (const list of ["command", "paths"] as const) {
    for (const [pattern, place] of scope.at("match").each(list, hook.match?.[list])) {
      if (/^[“”‘’]|\u00a0/.test(pattern)) {
        place.warn(
          "This holds curly quotes or a no-break space, which a call would need to hold too. Type plain ones.",
        );
      } else if (
        list === "command" &&
        /[|&;<>$`]|(^|\s)~/.test(pattern.replace(/\\.|'[^']*'|"[^"$`]*"/g, "x"))
      ) {
        place.error(
          "This can never match: each part of a command is matched alone. Write one program and its words, without |, &&, ~, redirects or variables.",
        );
      }
    }
  }
  const commands = ["*", ...catalog.harnesses.keys()].map((name) => `${name}.execute`);
  if (isLive && hook.match?.command && !hook.tools.some((glob) => matchesAny(glob, commands))) {
    scope
      .at("match", "command")
      .warn('Only calls of kind execute have a command, and tools names none. Add "*.execute".');
  }
}
