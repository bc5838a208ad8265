import type { FormRequest } from "@oz0/acp-client";
import type { Field } from "@oz0/job-store";
import type { UserQuestion } from "./ask-user.ts";

interface Choices {
  enum?: string[] | null;
  oneOf?: { const: string; title: string }[] | null;
  anyOf?: { const: string; title: string }[] | null;
}

interface Property extends Choices, Partial<Record<(typeof limitNames)[number], string | number | null>> {
  type: string;
  title?: string | null;
  description?: string | null;
  default?: Field["default"] | null;
  items?: Choices;
}

const MAX_FIELDS = 50;
const MAX_FORM_LENGTH = 256 << 10;
const types = ["string", "number", "integer", "boolean", "array"] as const;
const limitNames = [
  "minLength",
  "maxLength",
  "pattern",
  "format",
  "minimum",
  "maximum",
  "minItems",
  "maxItems",
] as const;

/** A question for each field, by the field's name. A form without fields is one yes-or-no question with no name. */
export function readForm(form: FormRequest): Map<string | undefined, UserQuestion> {
  const { message, requestedSchema } = form;
  const properties = Object.entries((requestedSchema.properties ?? {}) as Record<string, Property>);
  if (properties.length > MAX_FIELDS || JSON.stringify(form).length > MAX_FORM_LENGTH)
    throw new Error(
      `A form may have ${MAX_FIELDS} fields and ${MAX_FORM_LENGTH >> 10} KiB. Ask for less at a time.`,
    );
  if (properties.length === 0)
    return new Map([[undefined, { title: message, field: { type: "boolean", required: true } }]]);
  return new Map(
    properties.map(([name, property]) => {
      const field = readField(name, property, requestedSchema.required?.includes(name) ?? false);
      return [name, { title: property.title || name, message, field }];
    }),
  );
}

function readField(name: string, property: Property, required: boolean): Field {
  const type = types.find((known) => known === property.type);
  const choices = readChoices(property.items ?? property);
  if (!type || (type === "array" && !choices))
    throw new Error(`The field ${name} is of a type that nobody can answer in the inbox.`);
  const limits = limitNames.flatMap((limit) => (property[limit] == null ? [] : [[limit, property[limit]]]));
  return {
    type,
    required,
    description: property.description ?? undefined,
    choices,
    default: property.default ?? undefined,
    limits: limits.length > 0 ? Object.fromEntries(limits) : undefined,
  };
}

function readChoices({ enum: values, oneOf, anyOf }: Choices): Field["choices"] {
  const titled = (oneOf ?? anyOf)?.map((option) => ({ value: option.const, label: option.title }));
  const choices = titled ?? values?.map((value) => ({ value }));
  return choices?.length ? choices : undefined;
}
