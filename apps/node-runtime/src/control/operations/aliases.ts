import { parseModel } from "../money/resolve-model.ts";
import { checkName, unknownName } from "../names.ts";
import { operation, type Zod } from "../operation.ts";
import { byName, nothing, removed } from "./shapes.ts";

const alias = (z: Zod) => z.object({ name: z.string(), model: z.string().describe("PROVIDER/MODEL") });

export const setAlias = operation({
  summary: "Point an alias at a model",
  route: "PUT /aliases/:name",
  role: "admin",
  input: alias,
  output: alias,
  async run({ tenant }, { name, model }) {
    await parseModel(tenant, model);
    await tenant.aliases.set(checkName("an alias", name), model);
    return { name, model };
  },
});

export const listAliases = operation({
  summary: "List the aliases",
  route: "GET /aliases",
  role: "viewer",
  input: nothing,
  output: (z) => z.array(alias(z)),
  run: async ({ tenant }) => [...(await tenant.aliases.list())].map(([name, model]) => ({ name, model })),
});

export const removeAlias = operation({
  summary: "Remove an alias",
  route: "DELETE /aliases/:name",
  role: "admin",
  input: byName,
  output: removed,
  async run({ tenant }, { name }) {
    if (await tenant.aliases.remove(name)) return { removed: name };
    throw unknownName("alias", name, (await tenant.aliases.list()).keys(), "See oz0 alias list.");
  },
});
