import type { Operation } from "../operation.ts";
import * as aliases from "./aliases.ts";
import * as approvals from "./approvals.ts";
import * as caps from "./caps.ts";
import * as changes from "./changes.ts";
import * as events from "./events.ts";
import * as harnesses from "./harnesses.ts";
import * as jobs from "./jobs.ts";
import * as me from "./me.ts";
import * as nodes from "./nodes.ts";
import * as plugins from "./plugins.ts";
import * as policy from "./policy.ts";
import * as providers from "./providers.ts";
import * as prune from "./prune.ts";
import * as routines from "./routines.ts";
import * as secrets from "./secrets.ts";
import * as spend from "./spend.ts";
import * as starting from "./starting.ts";
import * as tokens from "./tokens.ts";
import * as webhook from "./webhook.ts";

/** Every operation by name, for the HTTP API. A command imports only the module that it needs. */
export const operations: Record<string, Operation> = {
  ...me,
  ...starting,
  ...jobs,
  ...changes,
  ...prune,
  ...approvals,
  ...events,
  ...spend,
  ...caps,
  ...providers,
  ...secrets,
  ...aliases,
  ...policy,
  ...plugins,
  ...harnesses,
  ...routines,
  ...nodes,
  ...tokens,
  ...webhook,
};
