import * as z from "zod/v4";

/** A field that only adds to the display must not fail a turn when another version shapes it differently. */
export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const optionalText = maybe(z.string());
const tokens = maybe(z.int().nonnegative());

export const health = z.object({ app: z.literal("suzent"), version: optionalText });

export const config = z.object({
  sandboxEnabled: z.boolean(),
  userPreferences: maybe(z.object({ sandbox_enabled: maybe(z.boolean()) })),
  maxContextTokens: tokens,
});

export const usage = z.object({ context_tokens: tokens, context_limit: tokens });

export const chat = z.object({
  id: z.string(),
  title: optionalText,
  project_id: optionalText,
  config: maybe(
    z.object({
      model: optionalText,
      _acp_server: maybe(z.object({ cwd: z.string(), grant_id: z.unknown().optional() })),
    }),
  ),
  messages: z.array(z.unknown()).catch([]),
  contextUsage: maybe(usage),
});

export const chatPage = z.object({
  chats: z.array(z.object({ id: z.string(), title: optionalText, updatedAt: optionalText })),
  total: z.number(),
});

export const commands = z.array(
  z.object({ name: z.string(), description: optionalText, usage: optionalText }),
);

export const tasks = z.array(z.object({ title: z.string(), status: z.string() }));

const byName = z.record(z.string(), z.unknown());
export const mcpServers = z.object({ urls: byName, stdio: byName, headers: byName, enabled: byName });

export type Config = z.infer<typeof config>;
export type Chat = z.infer<typeof chat>;
export type Usage = z.infer<typeof usage>;
