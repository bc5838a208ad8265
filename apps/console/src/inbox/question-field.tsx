import type { Field, FieldValue } from "@oz0/job-store";
import { oneLine, printable } from "@oz0/printable";
import { submitOnEnter } from "../ui/form.tsx";
import { Verbatim } from "../ui/verbatim.tsx";

const yesOrNo = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

/** The node checks an answer against the field's limits: an agent's pattern never runs in the page. */
export function QuestionField({ field }: { field: Field }) {
  const { type, description, limits = {} } = field;
  const choices = type === "boolean" ? yesOrNo : field.choices;
  const defaults = [field.default ?? []].flat().map(String);
  const hints = Object.entries(limits).map(([name, limit]) => `${name} ${limit}`);
  const typed = { name: "value", "aria-label": "Your answer", required: true, defaultValue: defaults[0] };
  return (
    <fieldset class="field" aria-label="Answer">
      {description !== undefined && <p class="prose muted">{printable(description)}</p>}
      {choices?.map(({ value, label }, index) => (
        <label class="option">
          <input
            name="choice"
            type={type === "array" ? "checkbox" : "radio"}
            value={index}
            required={type !== "array"}
            defaultChecked={defaults.includes(value)}
          />
          {label !== undefined && label !== value && <span>{oneLine(label)}</span>}
          {type !== "boolean" && (
            <code>
              <Verbatim text={value} />
            </code>
          )}
        </label>
      ))}
      {!choices && type === "string" && <textarea {...typed} rows={2} onKeyDown={submitOnEnter} />}
      {!choices && type !== "string" && (
        <input {...typed} type="number" step={type === "integer" ? 1 : "any"} />
      )}
      {hints.length > 0 && <small class="muted">{oneLine(hints.join("; "))}</small>}
    </fieldset>
  );
}

export function readValue({ type, choices }: Field, fields: FormData): FieldValue {
  const chosen = fields.getAll("choice").map((index) => (choices ?? yesOrNo)[Number(index)]!.value);
  if (type === "array") return chosen;
  return chosen[0] ?? (fields.get("value") as string);
}
