import { setMaxListeners } from "node:events";
import type { FormRequest } from "@oz0/acp-client";
import type { FieldValue } from "@oz0/job-store";
import type { Run } from "../run.ts";
import { askUser, type UserQuestion } from "./ask-user.ts";
import { type CallParts, describeCall } from "./call-tool.ts";
import { readForm } from "./read-form.ts";

type Filled = { action: "accept"; content: Record<string, FieldValue> } | { action: "decline" };

/** Answers ACP's form elicitation. It is decided and traced as a call of `oz.ask_user`. */
export async function fillForm(
  { run, gate, trace }: CallParts,
  form: FormRequest,
  signal: AbortSignal,
): Promise<Filled> {
  const asked = describeCall("oz.ask_user", { question: form.message, form: form.requestedSchema });
  const { call, decision } = await gate.tenantTool({ ...asked, readOnly: true }, signal);
  try {
    if (!decision.allowed) throw new Error(`Refused: ${decision.reason}`);
    if (call.input !== asked.input)
      throw new Error("A hook wanted to change the form, which ACP does not allow.");
    const content = await askAll(run, readForm(form), signal);
    await trace.finish(call, "completed", JSON.stringify(content));
    return { action: "accept", content };
  } catch (error) {
    await trace.finish(call, signal.aborted ? "cancelled" : "failed", (error as Error).message);
    return { action: "decline" };
  }
}

async function askAll(run: Run, questions: Map<string | undefined, UserQuestion>, outer: AbortSignal) {
  const declined = new AbortController();
  const signal = AbortSignal.any([outer, declined.signal]);
  setMaxListeners(0, signal);
  const content: [string, FieldValue][] = [];
  let answered = false;
  const asking = [...questions].map(async ([name, question]) => {
    const { value } = await askUser(run, question, signal);
    const isNo = name === undefined && value === false;
    if (isNo || (value === undefined && question.field.required)) throw new Error("The form was declined.");
    answered ||= value !== undefined;
    if (name !== undefined && value !== undefined) content.push([name, value]);
  });
  // Nobody should be asked the rest of a form that can no longer be sent.
  await Promise.all(asking.map((one) => one.catch((error) => declined.abort(error))));
  declined.signal.throwIfAborted();
  if (!answered) throw new Error("The form was declined.");
  return Object.fromEntries(content);
}
