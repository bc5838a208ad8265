import type { Approval } from "@oz0/job-store";
import { useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import { useAction } from "../api/use-action.ts";
import { Form, typedIn } from "../ui/form.tsx";
import { Problem } from "../ui/problem.tsx";
import { Verbatim } from "../ui/verbatim.tsx";
import { QuestionField, readValue } from "./question-field.tsx";
import { useKeys } from "./use-keys.ts";

// A second tap or key press, meant for what was here before, comes sooner than this.
const SETTLE_MS = 500;
const verbs = { call: "Approve", host: "Allow", budget: "Grant", question: "Answer" };

interface Props {
  approval: Approval;
  onAnswered: (approval: Approval) => void;
}

export function AnswerControls({ approval: { id, request, status }, onAnswered }: Props) {
  const { client } = useSession();
  const { busy, error, run } = useAction();
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const held = busy || !settled || status !== "pending";

  function send(verb: "approve" | "deny" | "answer", body: object): void {
    if (!held) run(() => client.send<Approval>("POST", `/approvals/${id}/${verb}`, body).then(onAnswered));
  }

  function accept(fields: FormData): void {
    if (request.kind === "question") return send("answer", { value: readValue(request.field, fields) });
    const usd = typedIn(fields, "usd");
    send("approve", usd === undefined ? {} : { usd: Number(usd) });
  }

  const controls = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => controls.current!.querySelector<HTMLElement>(selector)!.focus();
  const takesInput = request.kind === "budget" || request.kind === "question";
  useKeys({
    a: () => (takesInput ? focus("input, textarea") : send("approve", {})),
    d: () => focus("[name=reason]"),
  });

  const skips = request.kind === "question" && !request.field.required;
  return (
    <div class="stack controls" ref={controls}>
      <Form class="stack" onSubmit={accept}>
        {request.kind === "question" && <QuestionField field={request.field} />}
        {request.kind === "budget" && (
          <label class="field short">
            Amount in USD
            <input
              name="usd"
              type="number"
              min="0"
              step="any"
              inputMode="decimal"
              placeholder={request.grants}
            />
            <small class="muted">Left empty, it grants {request.grants}.</small>
          </label>
        )}
        <div class="row">
          <button class="primary" aria-disabled={held}>
            {verbs[request.kind]} <kbd aria-hidden>a</kbd>
          </button>
          {request.kind === "call" && request.command_prefix !== undefined && (
            <button type="button" aria-disabled={held} onClick={() => send("approve", { for_job: true })}>
              <span>
                Approve{" "}
                <code>
                  <Verbatim text={request.command_prefix} /> …
                </code>{" "}
                for the rest of the job
              </span>
            </button>
          )}
        </div>
      </Form>
      <Form class="row joined" onSubmit={(fields) => send("deny", { reason: typedIn(fields, "reason") })}>
        <input name="reason" aria-label="Reason" placeholder="Reason (optional)" autocomplete="off" />
        <button class="danger" aria-disabled={held}>
          {skips ? "Skip" : "Deny"} <kbd aria-hidden>d</kbd>
        </button>
      </Form>
      {status === "pending" && <Problem text={error} />}
    </div>
  );
}
