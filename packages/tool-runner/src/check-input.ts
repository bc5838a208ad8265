import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { ToolError } from "./tool-error.ts";
import type { ToolDescription } from "./types.ts";

export type CheckInput = (input: unknown) => void;

/** Returns a function that throws when an input does not fit the tool's schema. */
export function compileCheck(tool: ToolDescription): CheckInput {
  const validate = compile(tool);
  return (input) => {
    if (validate(input)) return;
    const problems = validate.errors!.slice(0, 5).map(describe).join("; ");
    throw new ToolError("InvalidInput", `The input of ${tool.name} does not fit its schema: ${problems}.`);
  };
}

function compile({ name, inputSchema }: ToolDescription): ValidateFunction {
  // MCP makes 2020-12 the default dialect; many servers name draft 7.
  const isOlder = "$schema" in inputSchema && /draft-0\d/.test(String(inputSchema.$schema));
  const ajv = new (isOlder ? Ajv : Ajv2020)({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    logger: false,
    // Unicode mode rejects escapes such as \_ and \@, which patterns from other languages often hold.
    unicodeRegExp: /\\[pPu]\{/.test(JSON.stringify(inputSchema)),
  });
  try {
    // An $async schema would answer with a promise, which is never false.
    return ajv.compile({ ...inputSchema, $async: false });
  } catch (error) {
    const message = `${name} cannot be called until its input schema is corrected: ${(error as Error).message}.`;
    throw new ToolError("InvalidInput", message);
  }
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown = params.additionalProperty ?? params.allowedValues;
  return `input${instancePath} ${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
}
