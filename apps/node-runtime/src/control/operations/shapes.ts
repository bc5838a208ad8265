import type { Zod } from "../operation.ts";

export const MAX_PAGE = 1000;

export const nothing = (z: Zod) => z.object({});
export const byName = (z: Zod) => z.object({ name: z.string() });
export const byId = (z: Zod) => z.object({ id: z.string() });
export const removed = (z: Zod) => z.object({ removed: z.string() });
export const usd = (z: Zod) => z.number().min(0).max(1_000_000);
export const time = (z: Zod) => z.iso.datetime();

export const page = (z: Zod) =>
  z.object({
    limit: z.coerce.number().int().min(1).max(MAX_PAGE).optional(),
    cursor: z.string().optional().describe("The `next` of the page before."),
  });

export const onApproval = (z: Zod) =>
  z
    .enum(["wait", "allow", "deny"])
    .optional()
    .describe("What to do when a person is needed. By default, wait.");

export const problems = (z: Zod) =>
  z.array(
    z.object({
      file: z.string(),
      line: z.int(),
      column: z.int(),
      severity: z.enum(["error", "warning"]),
      message: z.string(),
    }),
  );

export const folderSource = (z: Zod) =>
  z.strictObject({
    path: z.string().describe("With `files`, the folder's name in messages. Without, its place on the node."),
    files: z
      .array(
        z.strictObject({
          path: z.string(),
          base64: z.string().optional(),
          executable: z.boolean().optional(),
          link: z.string().optional().describe("A symbolic link's target."),
        }),
      )
      .max(50_000)
      .optional(),
  });

export const cost = (z: Zod) =>
  z.object({
    cost_usd: z.number().nullable().describe("Null when a call had no known price."),
    known_cost_usd: z.number(),
    input_tokens: z.int(),
    output_tokens: z.int(),
    calls: z.int(),
    unpriced_calls: z.int(),
    estimated_calls: z.int(),
  });

/** Documents an object by some of its fields, where the store's own type says the rest. */
export function partly<Type>(z: Zod, shape: Parameters<Zod["looseObject"]>[0]) {
  return z.looseObject(shape) as unknown as ReturnType<typeof z.custom<Type>>;
}
