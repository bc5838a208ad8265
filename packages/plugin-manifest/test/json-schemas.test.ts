import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod/mini";
import { agentSchema } from "../src/schema/agent.ts";
import { callRulesSchema } from "../src/schema/call-rules.ts";
import { manifestSchema } from "../src/schema/manifest.ts";
import { policySchema } from "../src/schema/policy.ts";
import { probesSchema } from "../src/schema/probes.ts";
import { routineSchema } from "../src/schema/routine.ts";
import { fixture } from "./helpers.ts";

const schemas = {
  "oz0-plugin": manifestSchema,
  agent: agentSchema,
  routine: routineSchema,
  policy: policySchema,
  calls: callRulesSchema,
  probes: probesSchema,
};

function generate(schema: z.core.$ZodType): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema, path }) {
      const field = path.at(-1);
      if (field === "calls" || field === "probes") {
        const { $schema: _, ...inline } = generate(schemas[field]);
        jsonSchema.anyOf = [{ type: "string" }, inline];
      }
      // The loader reads a number or a boolean as the text that was typed.
      if (jsonSchema.type === "string" && !jsonSchema.enum && !path.includes("propertyNames"))
        Object.assign(jsonSchema, { type: ["string", "number", "boolean"] });
    },
  });
}

// `vitest run --update` writes them anew.
test.for(Object.entries(schemas))("the shipped JSON Schema for %s is current", async ([name, schema]) => {
  await expect(`${JSON.stringify(generate(schema), null, 2)}\n`).toMatchFileSnapshot(
    `../schemas/${name}.schema.json`,
  );
});

test.for([
  ["oz0-plugin", "spec/oz0-plugin.yaml"],
  ["oz0-plugin", "full/oz0-plugin.yaml"],
  ["agent", "spec/agents/acme-goose-coder.yaml"],
  ["agent", "full/agents/triage.yaml"],
  ["agent", "full/agents/reviewer.yml"],
  ["routine", "full/routines/morning.yaml"],
  ["calls", "full/calls/from-npm.yaml"],
] as const)("the JSON Schema for %s accepts %s, and not with an unknown key", ([name, file]) => {
  const accepts = new Ajv({ strictTypes: false }).compile(generate(schemas[name]));
  const value = parse(readFileSync(fixture(file), "utf8")) as object;
  accepts(value);
  expect(accepts.errors).toBeNull();
  expect(accepts({ ...value, nmae: "x" })).toBe(false);
});
