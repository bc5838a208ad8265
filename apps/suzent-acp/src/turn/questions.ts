import type { ElicitationPropertySchema } from "@agentclientprotocol/sdk";
import type { Form, Turn } from "@oz0/acp-agent-bridge";
import * as z from "zod/v4";
import { maybe, optionalText } from "../api/schemas.ts";

const field = z.object({
  name: z.string(),
  label: z.string(),
  type: z.string(),
  options: z.array(z.string()).catch([]),
  required: maybe(z.boolean()),
  allow_free_text: maybe(z.boolean()),
});

// One question with options is a text above buttons. Anything else is a form.
const component = z
  .object({
    fields: maybe(z.array(field)),
    children: z.array(z.object({ content: optionalText, label: optionalText })).catch([]),
  })
  .catch({ children: [] });

type Field = z.infer<typeof field>;

const declined = { unanswered: "The user chose not to answer." };
const unaskable = {
  unanswered:
    "The user's editor cannot show this form, so nothing was chosen. " +
    "Ask in your reply and end your turn; the answer will be the next message.",
};

/** The answer to an `ask_question` form. There always is one, since the run is blocked until it arrives. */
export async function askQuestion(turn: Turn, rendered: unknown, withdraw: AbortSignal): Promise<object> {
  const fields = readFields(rendered);
  if (turn.askForm && fields.length > 0) {
    try {
      return (await turn.askForm(toForm(fields), withdraw)) ?? declined;
    } catch {
      // An editor that fails to show the form is treated as one that has none.
    }
  }
  const questions = fields.map(
    ({ label, options }) => label + (options.length ? ` (${options.join(" / ")})` : ""),
  );
  turn.warn(`Suzent has a question that this editor cannot show as a form. ${questions.join(" ")}`.trim());
  return unaskable;
}

function readFields(rendered: unknown): Field[] {
  const { fields, children } = component.parse(rendered);
  if (fields) return fields.map((asked, index) => ({ ...asked, name: uniqueName(fields, index) }));
  const label = children.find(({ content }) => content)?.content;
  const options = children.flatMap((child) => child.label ?? []);
  return label ? [{ name: "answer", label, type: "select", options, required: true }] : [];
}

// Names are slugs of the questions, which are empty or alike for text outside a-z.
function uniqueName(fields: Field[], index: number): string {
  const { name } = fields[index]!;
  return name && fields.findIndex((other) => other.name === name) === index ? name : `question_${index + 1}`;
}

function toForm(fields: Field[]): Form {
  return {
    message: fields.length === 1 ? fields[0]!.label : "Suzent has some questions.",
    requestedSchema: {
      type: "object",
      properties: Object.fromEntries(fields.flatMap(toProperties)),
      required: fields.filter((asked) => asked.required && !asked.allow_free_text).map(({ name }) => name),
    },
  };
}

function toProperties({ name, label: title, type, options, allow_free_text }: Field) {
  const properties: [string, ElicitationPropertySchema][] = [];
  if (options.length === 0) properties.push([name, { type: "string", title }]);
  else if (type !== "multiselect") properties.push([name, { type: "string", title, enum: options }]);
  else properties.push([name, { type: "array", title, items: { type: "string", enum: options } }]);
  if (options.length > 0 && allow_free_text)
    properties.push([`${name}_other`, { type: "string", title: "Other" }]);
  return properties;
}
