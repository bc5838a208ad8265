import { once } from "node:events";
import type { JobEvent } from "@oz0/job-store";
import type { Tenant } from "../tenant.ts";
import { tenantFlag } from "./action.ts";
import type { TerminalAsker } from "./terminal-asker.ts";
import { createStreamView, jsonView } from "./view/stream-view.ts";
import { painterFor } from "./view/style.ts";

const MAX_HELD = 1 << 20;

/**
 * Prints a job's events. While a question is on the screen the rest is held back, so that an agent cannot scroll
 * away what the person is deciding on.
 */
export function printEvents(tenant: Tenant, json: boolean | undefined, asker?: TerminalAsker) {
  const paint = painterFor(process.stdout);
  const view = json
    ? jsonView
    : createStreamView({ paint, tenantFlag: tenantFlag(tenant), askedHere: !!asker });
  const sharesScreen = process.stdout.isTTY;
  let held = "";
  let skipped = false;

  return (events: JobEvent[]): Promise<void> | undefined => {
    for (const event of events) {
      asker?.observe(event);
      const text = view(event);
      if (sharesScreen && asker?.asking && held.length > MAX_HELD) skipped = true;
      else held += text;
    }
    if (sharesScreen && asker?.asking) return undefined;

    const note = skipped ? "\n! Some output was left out here. oz0 job trace shows it.\n" : "";
    const flowing = process.stdout.write(held + note);
    [held, skipped] = ["", false];
    asker?.askNext();
    if (flowing || process.stdout.destroyed) return undefined;
    return once(process.stdout, "drain").then(ignore, ignore);
  };
}

function ignore(): void {}
