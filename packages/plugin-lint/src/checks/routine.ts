import { harnessNameOf, type Routine, sessionKinds, whyCannotAsk } from "@oz0/plugin-manifest";
import { Cron } from "croner";
import type { Catalog } from "../catalog.ts";
import { matchesAny } from "../globs.ts";
import type { Scope } from "../scope.ts";
import { checkRepositories } from "./repositories.ts";

export function checkRoutine(routine: Routine, catalog: Catalog, scope: Scope): void {
  if (routine.schedule) checkSchedule(routine.schedule, scope.at("schedule"));
  if (routine.timezone) checkTimezone(routine.timezone, scope.at("timezone"));
  checkRepositories(routine, scope);

  const agent = catalog.agents.get(routine.agent);
  if (!agent)
    return scope
      .at("agent")
      .unknown(
        "agent",
        routine.agent,
        catalog.agents.keys(),
        "Add it to agents/, or add the plugin that has it.",
      );
  const harness = catalog.harnesses.get(harnessNameOf(agent));
  if (!harness) return;

  const why = whyCannotAsk(agent, harness);
  if (why)
    scope
      .at("agent")
      .warn(
        `Every fire will fail with HarnessCannotAsk: ${why}. Choose an agent whose every call is decided first.`,
      );
  const callable = [
    ...agent.tools,
    ...sessionKinds(agent, harness).flatMap((kind) => [kind, `${harness.name}.${kind}`]),
  ];
  for (const [glob, place] of scope.each("tools", routine.tools)) {
    if (matchesAny(glob, callable)) continue;
    place.warn(
      `"${glob}" matches nothing that ${agent.name} may call.${scope.suggest(glob, callable, " List it in the agent too.")}`,
    );
  }
}

function checkSchedule(schedule: string, scope: Scope): void {
  const example = 'Write minute, hour, day, month and weekday, as in "0 9 * * 1-5".';
  // croner would take text with a colon for a single date.
  if (schedule.includes(":")) return scope.error(`This is not a cron pattern. ${example}`);
  try {
    if (!new Cron(schedule).nextRun())
      scope.error("This schedule never comes round. Check its day and month.");
    else if (schedule.trim().split(/\s+/).length > 5)
      scope.warn(`With more than five fields, the first is the second and not the minute. ${example}`);
  } catch (error) {
    scope.error(
      `This is not a cron pattern (${(error as Error).message.replace("CronPattern: ", "").slice(0, 160)}). ${example}`,
    );
  }
}

function checkTimezone(timeZone: string, scope: Scope): void {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    scope.unknown(
      "time zone",
      timeZone,
      Intl.supportedValuesOf("timeZone"),
      "Use an IANA name, such as Europe/Berlin.",
    );
  }
}
