import { FORMATS, type FormatName, PRESETS, type Preset, type Price } from "@oz0/llm-proxy/basics";
import type { ProviderSetting } from "../../job/spec.ts";
import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { checkName, checkSecretName, unknownName } from "../names.ts";

export interface ProviderChange {
  preset?: string;
  baseUrl?: string;
  formats?: string[];
  secret?: string;
  prices?: Record<string, Price>;
}

const presets = new Map<string, Preset>(Object.entries(PRESETS));
const presentFromTheStart = ["anthropic", "openai"];

export async function listProviders(tenant: Tenant): Promise<Map<string, ProviderSetting>> {
  const shipped = presentFromTheStart.map((name) => [name, { name, ...presets.get(name)! }] as const);
  return new Map<string, ProviderSetting>([...shipped, ...(await tenant.providers.list())]);
}

export async function findProvider(tenant: Tenant, name: string): Promise<ProviderSetting> {
  const providers = await listProviders(tenant);
  const provider = providers.get(name);
  if (provider) return provider;
  const source = presets.has(name) ? `--preset ${name}` : "--base-url URL --format FORMAT";
  throw unknownName("provider", name, providers.keys(), `Add it with: oz0 provider set ${name} ${source}`);
}

export function isLocalPreset(name = ""): boolean {
  return presets.get(name)?.baseUrl.startsWith("https://") === false;
}

/** A preset or a base URL replaces the provider, so that its old key never goes to a new address. */
export async function setProvider(
  tenant: Tenant,
  name: string,
  change: ProviderChange,
): Promise<ProviderSetting> {
  checkName("a provider", name);
  const { baseUrl, formats, secret, prices } = change;
  const base = await startingPoint(tenant, name, change);
  const provider: ProviderSetting = {
    ...base,
    name,
    ...(baseUrl !== undefined && { baseUrl: checkBaseUrl(baseUrl) }),
    ...(formats && { formats: formats.map(checkFormat) }),
    ...(secret !== undefined && { secret: checkSecretName(secret) }),
    ...(prices && { prices: { ...base.prices, ...prices } }),
  };
  await tenant.providers.set(name, provider);
  return provider;
}

export async function removeProvider(tenant: Tenant, name: string): Promise<void> {
  if (await tenant.providers.remove(name)) return;
  if (presentFromTheStart.includes(name)) {
    throw new UsageError(`${name} is built in. To stop its use, run: oz0 kill-switch on --provider ${name}`);
  }
  throw unknownName("provider", name, (await tenant.providers.list()).keys(), "See oz0 provider list.");
}

async function startingPoint(
  tenant: Tenant,
  name: string,
  change: ProviderChange,
): Promise<Omit<ProviderSetting, "name">> {
  const { preset, baseUrl, formats } = change;
  if (preset !== undefined) {
    const found = presets.get(preset);
    if (!found)
      throw unknownName("preset", preset, presets.keys(), "For another, give --base-url and --format.");
    return found;
  }
  if (baseUrl === undefined) return findProvider(tenant, name);
  if (!formats) throw new UsageError(`--base-url needs --format, with any of: ${FORMATS.join(", ")}.`);
  return { baseUrl, formats: [] };
}

function checkFormat(format: string): FormatName {
  const known = FORMATS.find((name) => name === format);
  if (!known) throw unknownName("format", format, FORMATS, "Choose the API that the provider speaks.");
  return known;
}

function checkBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new UsageError(
      `--base-url takes an http or https address, such as http://localhost:8000/v1, not "${text}".`,
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError("--base-url takes no password, query or fragment. Name the key with --secret.");
  }
  return url.href.replace(/\/+$/, "");
}
