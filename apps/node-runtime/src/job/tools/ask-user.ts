import { hash } from "node:crypto";
import type { Field } from "@oz0/job-store";
import type { Answered } from "../waits/inbox.ts";
import type { Run } from "../run.ts";

export interface UserQuestion {
  title: string;
  field: Field;
  /** What a form says above its fields. */
  message?: string;
}

/** Puts a question in the inbox. The answer has no `value` when it was refused. */
export function askUser(
  { inbox, spec }: Run,
  { title, field, message }: UserQuestion,
  signal: AbortSignal,
): Promise<Answered> {
  const request = { kind: "question", title, reason: message ?? `${spec.agent.name} asks.`, field } as const;
  // With a key, an answer that is given while no process runs the job still reaches the agent.
  return inbox.ask(request, signal, hash("sha256", JSON.stringify(request)));
}
