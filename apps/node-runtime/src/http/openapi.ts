import { z } from "zod";
import { type Operation, routeOf } from "../control/operation.ts";
import { operations } from "../control/operations/index.ts";
import { problems } from "../control/operations/shapes.ts";
import { version } from "../version.ts";
import { statuses } from "./errors.ts";
import { headerFields } from "./read-input.ts";
import { type Stream, streams } from "./streams.ts";

const error = z.object({
  error: z.object({
    code: z.enum(Object.keys(statuses)),
    message: z.string().describe("The cause and the next step."),
    problems: problems(z).optional(),
  }),
});

export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [operationId, definition] of Object.entries({ ...operations, ...streams })) {
    const { method, path } = routeOf(definition);
    (paths[path.replace(/:(\w+)/g, "{$1}")] ??= {})[method.toLowerCase()] = {
      operationId,
      summary: definition.summary,
      description: `Needs the role ${definition.role}.`,
      "x-role": definition.role,
      ...describeInput(definition),
      responses: {
        200: {
          description: "Done.",
          content:
            "output" in definition
              ? json(toJsonSchema(definition.output(z)))
              : { "text/event-stream": { schema: { type: "string" } } },
        },
        default: { description: "Refused or failed.", content: json({ $ref: "#/components/schemas/Error" }) },
      },
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "oz0", version },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { Error: toJsonSchema(error) },
    },
  };
}

function describeInput(definition: Operation | Stream) {
  const { path, hasBody } = routeOf(definition);
  const parameters: object[] = [];
  const inBody: Record<string, z.ZodType> = {};
  for (const [name, field] of Object.entries<z.ZodType>(definition.input(z).shape)) {
    const header = headerFields[name as keyof typeof headerFields];
    const place = path.split("/").includes(`:${name}`)
      ? "path"
      : header
        ? "header"
        : hasBody
          ? "body"
          : "query";
    const required = !field.safeParse(undefined).success;
    if (place === "body") inBody[name] = field;
    else parameters.push({ name: header ?? name, in: place, required, schema: toJsonSchema(field) });
  }
  if (Object.keys(inBody).length === 0) return { parameters };
  const body = z.strictObject(inBody);
  return {
    parameters,
    requestBody: { required: !body.safeParse({}).success, content: json(toJsonSchema(body)) },
  };
}

// As input, an object is open to more fields, so that a later version may add some.
function toJsonSchema(schema: z.ZodType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function json(schema: object) {
  return { "application/json": { schema } };
}
