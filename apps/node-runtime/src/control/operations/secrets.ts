import { UsageError } from "../../usage-error.ts";
import { checkSecretName, unknownName } from "../names.ts";
import { operation } from "../operation.ts";
import { byName, nothing, removed } from "./shapes.ts";

export const setSecret = operation({
  summary: "Store a secret, which no operation gives back",
  route: "PUT /secrets/:name",
  role: "admin",
  input: (z) => byName(z).extend({ value: z.string() }),
  output: byName,
  async run({ tenant }, { name, value }) {
    checkSecretName(name);
    if (value.trim() === "")
      throw new UsageError(`No value was given for ${name}. Type it at the prompt, or pipe it in.`);
    if (new RegExp(`^(export )?${name}=|^(["'])[^"']*\\2$`).test(value.trim()))
      throw new UsageError(`Give only the value of ${name}, without its name or quotes around it.`);
    await tenant.secrets.set(name, value.trim());
    return { name };
  },
});

export const listSecrets = operation({
  summary: "List the names of the stored secrets",
  route: "GET /secrets",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(byName(z)),
  run: async ({ tenant }) => (await tenant.secrets.names()).map((name) => ({ name })),
});

export const removeSecret = operation({
  summary: "Remove a secret",
  route: "DELETE /secrets/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    if (await tenant.secrets.remove(name)) return { removed: name };
    throw unknownName("secret", name, await tenant.secrets.names(), "See oz0 secret list.");
  },
});
