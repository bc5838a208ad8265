import type { Hook } from "@oz0/plugin-manifest";
import type { Catalog } from "../catalog.ts";
import { explainDeadGlob, matchesAny } from "../globs.ts";
import type { Scope } from "../scope.ts";
import { checkMatch } from "./match.ts";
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
  checkMatch(hook, scope.at("match"));
  const commands = ["*", ...catalog.harnesses.keys()].map((name) => `${name}.execute`);
  if (isLive && hook.match?.command && !hook.tools.some((glob) => matchesAny(glob, commands))) {
    scope
      .at("match", "command")
      .warn('Only calls of kind execute have a command, and tools names none. Add "*.execute".');
  }
}
