import { unknownName } from "../names.ts";
import { operation } from "../operation.ts";
import { byName, nothing, removed, time } from "./shapes.ts";

export const listTokens = operation({
  summary: "List the tenant's tokens, without their values",
  route: "GET /tokens",
  role: "admin",
  input: nothing,
  output: (z) =>
    z.array(
      byName(z).extend({
        tenant: z.string(),
        role: z.string(),
        created_at: time(z),
        expires_at: time(z).nullable(),
      }),
    ),
  run: ({ tenant }) => tenant.store.tokens.list(tenant.name),
});

export const removeToken = operation({
  summary: "Remove a token, and end its open streams",
  route: "DELETE /tokens/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    const { tokens } = tenant.store;
    if (await tokens.remove(tenant.name, name)) return { removed: name };
    const known = (await tokens.list(tenant.name)).map((token) => token.name);
    throw unknownName("token", name, known, "See oz0 token list.");
  },
});
