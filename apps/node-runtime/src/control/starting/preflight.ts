import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Provider } from "@oz0/llm-proxy/basics";
import { checkWorkdir, diagnoseSandbox } from "@oz0/sandbox";
import { checkRepository } from "../../job/agent/check-repository.ts";
import { whyNodeIsTooOld } from "../../job/agent/harness-needs.ts";
import { readToolSecrets, withKey } from "../../job/secrets.ts";
import { hasOwnFolder } from "../../job/repo/place.ts";
import { type JobSpec, membersOf } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { openMemo } from "../memo.ts";

const MAX_PROMPT_LENGTH = 8 << 20;

export function checkPrompt(prompt: string): void {
  if (prompt.trim() === "") throw new UsageError("The prompt is empty. Say what the agent should do.");
  if (prompt.length > MAX_PROMPT_LENGTH) {
    throw new UsageError(
      `The prompt is longer than ${MAX_PROMPT_LENGTH >> 20} MiB. Put the text in a file, and name that file in the prompt.`,
    );
  }
}

/** Finds what would stop a job, here and now, while that still costs nothing. */
export async function preflight(tenant: Tenant, spec: JobSpec): Promise<void> {
  if (!hasOwnFolder(spec)) checkFolder(tenant, spec);
  const capped = spec.agent.limits.max_cost !== undefined;
  await Promise.all([
    ...membersOf(spec).map((member) => checkMember(tenant, { ...spec, ...member }, capped)),
    spec.sandbox ? checkSandbox(tenant) : undefined,
  ]);
}

function checkFolder(tenant: Tenant, spec: JobSpec): void {
  if (!existsSync(spec.workdir))
    throw new UsageError(`The job's folder ${spec.workdir} is gone. Start a new job.`);
  checkWorkdir(spec.workdir, { stateRoot: tenant.folders.home });
  checkRepository(spec);
}

async function checkMember(tenant: Tenant, spec: JobSpec, capped: boolean): Promise<void> {
  const tooOld = whyNodeIsTooOld(spec.harness);
  if (tooOld) throw new UsageError(tooOld);
  const provider = await withKey(tenant, spec.provider);
  await readToolSecrets(tenant, spec);
  await checkPrice(tenant, spec, provider, capped || spec.agent.limits.max_cost !== undefined);
}

async function checkSandbox(tenant: Tenant): Promise<void> {
  const problem = await diagnoseSandbox(process.env, join(tenant.folders.home, "sandbox-trial"));
  if (!problem) return;
  throw new UsageError(
    `${problem.cause} ${problem.remedy}\n` +
      "Or pass --no-sandbox, with which the agent can read your files and keys, and approve its own calls.",
  );
}

async function checkPrice(
  tenant: Tenant,
  { agent, model }: JobSpec,
  provider: Provider,
  capped: boolean,
): Promise<void> {
  if (provider.prices && Object.hasOwn(provider.prices, model)) return;
  const account = { tenant: tenant.name, job: "a new job", agent: agent.name, provider: provider.name };
  if (!capped && !(await tenant.store.ledger.needsPrice(account))) return;
  // The price list is slow to load, which the proxy does later, while the agent starts.
  const priced = openMemo<true>(
    tenant,
    ["price", provider.priceSource, provider.baseUrl, model],
    [import.meta.url],
  );
  if (priced.value) return;
  if (await (await import("@oz0/llm-proxy")).isPriced(provider, model)) return priced.keep(true);
  throw new UsageError(
    `${provider.name}/${model} has no known price, so a budget or quota in USD could not hold. ` +
      `Give it one, in USD per million tokens (0/0 if it is free): oz0 provider set ${provider.name} --price ${model}=IN/OUT`,
  );
}
