import { version } from "../../version.ts";
import { operation, roles } from "../operation.ts";
import { nothing } from "./shapes.ts";

export const showMe = operation({
  summary: "Who the token is, and what it may do",
  route: "GET /me",
  role: "viewer",
  input: nothing,
  output: (z) =>
    z.object({
      name: z.string(),
      tenant: z.string(),
      role: z.enum(roles),
      folders: z.array(z.string()).nullable().describe("Where its jobs may work. Null for a trusted tenant."),
      version: z.string(),
    }),
  run: async ({ who, tenant, role, guest }) => ({
    name: who,
    tenant: tenant.name,
    role,
    folders: guest?.folders ?? null,
    version,
  }),
});
