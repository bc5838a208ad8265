import * as z from "zod/mini";
import type { JsonObject } from "../light/types.ts";
import {
  command,
  description,
  duration,
  flag,
  glob,
  listOf,
  mapOf,
  matching,
  name,
  pin,
  rule,
  someOf,
  text,
  variableName,
  webAddress,
} from "./fields.ts";
import { harnessSchema } from "./harness.ts";

// These are lazy because building a schema costs more than using it, and most plugins need few of them.
const hook = z.lazy(() =>
  z
    .strictObject({
      name,
      tools: someOf(glob),
      agents: z.optional(someOf(glob)),
      sandbox: z.optional(z.boolean()),
      match: z.optional(
        z
          .strictObject({ command: z.optional(someOf(text)), paths: z.optional(someOf(text)) })
          .check(rule("", "needs command or paths.", (match) => Boolean(match.command ?? match.paths))),
      ),
      decision: z.optional(z.enum(["allow", "deny", "ask", "approve"])),
      reason: z.optional(text),
      command: z.optional(command),
      timeout: z.optional(duration),
    })
    .check(
      rule("", "needs a decision (a rule) or a command (a program).", (hook) =>
        Boolean(hook.decision ?? hook.command),
      ),
      rule(
        "command",
        "names a program, so it cannot stand beside decision. To match commands, put it under match.",
        (hook) => !(hook.decision && hook.command),
      ),
      rule(
        "reason",
        "is only for a hook with a decision: a program prints its own.",
        (hook) => !(hook.reason && hook.command),
      ),
      rule("timeout", "is only for a hook with a command.", (hook) => !(hook.timeout && hook.decision)),
    ),
);

const program = {
  secrets: listOf(variableName),
  env: mapOf(variableName, z.string()),
  timeout: z.optional(duration),
};

const jsonType = z.enum(["object", "array", "string", "number", "integer", "boolean", "null"]);
// The keywords that people write most. With one of them wrong, every call of the tool would fail.
const inputSchema: z.ZodMiniType<JsonObject> = z.lazy(() =>
  z.looseObject({
    type: z.optional(z.union([z.pipe(z.string(), jsonType), z.array(jsonType)])),
    properties: z.optional(z.record(z.string(), z.union([inputSchema, z.boolean()]))),
    required: z.optional(z.array(z.string())),
    items: z.optional(z.union([inputSchema, z.array(inputSchema), z.boolean()])),
    enum: z.optional(z.array(z.unknown())),
  }),
) as z.ZodMiniType<JsonObject>;

const tool = z.lazy(() =>
  z.strictObject({
    name,
    description: text,
    input: z._default(
      inputSchema.check(
        z.refine((schema) => schema.type === "object", "must be a JSON Schema with type: object."),
      ),
      (): JsonObject => ({ type: "object" }),
    ),
    command,
    read_only: flag,
    ...program,
  }),
);

const mcpServer = z.lazy(() =>
  z
    .strictObject({
      name,
      command: z.optional(command),
      package: z.optional(pin),
      url: z.optional(webAddress),
      headers: mapOf(matching(/^[\w-]+$/, "a header name"), z.string()),
      read_only: listOf(text),
      ...program,
    })
    .check(
      rule("", "needs either a command or a url.", (server) => !server.command !== !server.url),
      rule("package", "is only for a server with a command.", (server) => !(server.package && server.url)),
      rule(
        "env",
        "is only for a server with a command.",
        (server) => !server.url || Object.keys(server.env).length === 0,
      ),
      rule(
        "headers",
        "is only for a server with a url.",
        (server) => !server.command || Object.keys(server.headers).length === 0,
      ),
    ),
);

export const manifestSchema = z.strictObject({
  name: z.optional(name),
  description,
  reads: listOf(z.enum(["results"])),
  harnesses: listOf(z.lazy(harnessSchema)),
  hooks: listOf(hook),
  tools: listOf(tool),
  mcp_servers: listOf(mcpServer),
});
