import { operation, type Zod } from "../operation.ts";
import { nothing, problems } from "./shapes.ts";

const policy = (z: Zod) =>
  z.object({
    allow: z.array(z.string()).optional(),
    deny: z.array(z.string()),
    requires_approval: z.array(z.string()),
  });

export const setPolicy = operation({
  summary: "Replace the tool policy with a YAML or JSON file's",
  route: "PUT /policy",
  role: "admin",
  input: (z) =>
    z.object({
      path: z
        .string()
        .describe("With `base64`, the file's name in messages. Without, its place on the node."),
      base64: z.string().optional(),
    }),
  output: (z) => z.object({ policy: policy(z), warnings: problems(z) }),
  run: async (caller, source) => (await import("../plugins/set-policy.ts")).setPolicy(caller, source),
});

export const showPolicy = operation({
  summary: "Show the tool policy",
  route: "GET /policy",
  role: "viewer",
  input: nothing,
  output: (z) => policy(z).nullable(),
  run: async ({ tenant }) => (await tenant.policy.get()) ?? null,
});

export const removePolicy = operation({
  summary: "Remove the tool policy",
  route: "DELETE /policy",
  role: "admin",
  input: nothing,
  output: (z) => z.null(),
  run: ({ tenant }) => tenant.policy.remove().then(() => null),
});
