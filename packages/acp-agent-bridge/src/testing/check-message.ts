import schema from "@agentclientprotocol/sdk/schema/v1/schema.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Message } from "./test-client.ts";

const definitions = schema.$defs as Record<string, { "x-method"?: string; "x-side"?: string }>;
const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, inlineRefs: false });
ajv.addSchema({ $id: "acp", $defs: definitions });

/**
 * Says how a message from an agent departs from the ACP schema. The schema's root accepts anything as an
 * extension, so each payload is checked against the definition for its method.
 */
export function checkMessage(message: Message, answeredMethod: string | undefined): string | undefined {
  if (message.jsonrpc !== "2.0") return "it is not JSON-RPC 2.0";
  if (message.method !== undefined) {
    const suffix = "id" in message ? "Request" : "Notification";
    return check(findDefinition(message.method, suffix, "agent"), message.params);
  }
  if (answeredMethod === undefined && message.id !== null) return "it answers no open request";
  if (message.error) return check("Error", message.error);
  return check(findDefinition(answeredMethod, "Response", "client"), message.result);
}

function findDefinition(method: string | undefined, suffix: string, notSide: string): string | undefined {
  return Object.entries(definitions).find(
    ([name, definition]) =>
      name.endsWith(suffix) && definition["x-method"] === method && definition["x-side"] !== notSide,
  )?.[0];
}

function check(definition: string | undefined, payload: unknown): string | undefined {
  if (definition === undefined) return "ACP has no such message";
  return ajv.validate(`acp#/$defs/${definition}`, payload) ? undefined : `${definition}: ${ajv.errorsText()}`;
}
