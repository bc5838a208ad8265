import { readSecret } from "../../job/secrets.ts";
import type { ProviderSetting } from "../../job/spec.ts";
import { needTrust } from "../guests.ts";
import { operation, type Zod } from "../operation.ts";
import * as providers from "../money/providers.ts";
import { byName, nothing, removed, usd } from "./shapes.ts";

const provider = (z: Zod) =>
  z.object({
    name: z.string(),
    base_url: z.string(),
    formats: z.array(z.string()),
    secret: z.string().nullable().describe("The name of the secret that holds its key."),
    prices: z
      .record(z.string(), z.object({ input: usd(z), output: usd(z) }))
      .describe("USD per million tokens, by model."),
  });

export const setProvider = operation({
  summary: "Add or replace a provider; without `preset` or `base_url`, change it",
  route: "PUT /providers/:name",
  role: "admin",
  input: (z) =>
    provider(z).extend({ preset: z.string(), secret: z.string() }).partial().extend(byName(z).shape),
  output: (z) => provider(z).extend({ lacks_key: z.boolean() }),
  async run(caller, { name, base_url: baseUrl, ...change }) {
    if (baseUrl !== undefined || providers.isLocalPreset(change.preset))
      needTrust(caller, "A provider at an address that is not a public preset's");
    const set = await providers.setProvider(caller.tenant, name, { ...change, baseUrl });
    const lacks_key = set.secret !== undefined && (await readSecret(caller.tenant, set.secret)) === undefined;
    return { ...toRow(set), lacks_key };
  },
});

export const listProviders = operation({
  summary: "List the providers",
  route: "GET /providers",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(provider(z)),
  run: async ({ tenant }) => [...(await providers.listProviders(tenant)).values()].map(toRow),
});

export const removeProvider = operation({
  summary: "Remove a provider",
  route: "DELETE /providers/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    await providers.removeProvider(tenant, name);
    return { removed: name };
  },
});

function toRow({ name, baseUrl, formats, secret, prices = {} }: ProviderSetting) {
  return { name, base_url: baseUrl, formats: [...formats], secret: secret ?? null, prices };
}
