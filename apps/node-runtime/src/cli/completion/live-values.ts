import { FORMATS, PRESETS } from "@oz0/llm-proxy/basics";
import type { Argument, Command, Option } from "commander";
import type { Operation } from "../../control/operation.ts";
import { listAliases } from "../../control/operations/aliases.ts";
import { listApprovals } from "../../control/operations/approvals.ts";
import { listQuotas } from "../../control/operations/caps.ts";
import { listHarnesses } from "../../control/operations/harnesses.ts";
import { listJobs } from "../../control/operations/jobs.ts";
import { listNodes } from "../../control/operations/nodes.ts";
import { listPlugins } from "../../control/operations/plugins.ts";
import { listProviders } from "../../control/operations/providers.ts";
import { listRoutines } from "../../control/operations/routines.ts";
import { listSecrets } from "../../control/operations/secrets.ts";
import { listTokens } from "../../control/operations/tokens.ts";
import type { Client } from "../client/client.ts";

export interface Suggestion {
  value: string;
  about?: string;
}

type Lister = (client: Client) => Promise<Suggestion[]>;

const MOST_IDS = 100;

const fixed =
  (values: readonly string[]): Lister =>
  async () =>
    values.map((value) => ({ value }));
const names =
  (list: Operation<Record<string, never>, { name: string }[]>): Lister =>
  async (client) =>
    (await client.call(list, {})).map(({ name }) => ({ value: name }));

const agents: Lister = async (client) =>
  (await client.call(listPlugins, {})).flatMap((plugin) => plugin.agents.map((value) => ({ value })));

const models: Lister = async (client) =>
  (await client.call(listProviders, {})).flatMap(({ name, prices }) =>
    ["", ...Object.keys(prices)].map((model) => ({ value: `${name}/${model}` })),
  );

const jobs: Lister = async (client) =>
  (await client.call(listJobs, { limit: MOST_IDS })).jobs.map(({ id, status, title }) => ({
    value: id,
    about: `${status}: ${title}`,
  }));

// The call is left out: shortened, it could pass for another. `approvals list` shows each in full.
const approvals: Lister = async (client) =>
  (await client.call(listApprovals, { limit: MOST_IDS })).approvals.map(({ id, job }) => ({
    value: id,
    about: `of ${job}`,
  }));

/** By a flag, by an argument's name, or by a group of commands and an argument's name. */
const listers: Record<string, Lister> = {
  "--agent": agents,
  "--format": fixed(FORMATS),
  "--model": async (client) => [...(await names(listAliases)(client)), ...(await models(client))],
  "--preset": fixed(Object.keys(PRESETS)),
  "--provider": names(listProviders),
  "--repo-secret": names(listSecrets),
  "--secret": names(listSecrets),
  agent: agents,
  "provider/model": models,
  "alias name": names(listAliases),
  "approvals id": approvals,
  "harness name": names(listHarnesses),
  "job id": jobs,
  "node name": names(listNodes),
  "plugin name": names(listPlugins),
  "provider name": names(listProviders),
  "quota name": names(listQuotas),
  "routine name": names(listRoutines),
  "secret name": names(listSecrets),
  "token name": names(listTokens),
};

export function listerFor(command: Command, taker: Option | Argument): Lister | undefined {
  if ("long" in taker) return listers[taker.long!];
  return listers[`${command.parent?.name()} ${taker.name()}`] ?? listers[taker.name()];
}
