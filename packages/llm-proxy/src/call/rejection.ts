import type { ServerResponse } from "node:http";
import type { CallFailure, RequestRefusal } from "../events.ts";
import type { Format } from "../formats/format.ts";
import type { CapState, Refusal, Scope } from "../ledger.ts";
import { formatUsd } from "../money.ts";

const REQUEST_STATUSES: Record<RequestRefusal["refused"], number> = {
  malformed: 400,
  model: 403,
  "provider-tool": 403,
  unbounded: 403,
  "stored-state": 403,
  route: 404,
  "too-large": 413,
};
const STATUSES = {
  ...REQUEST_STATUSES,
  "unknown-key": 401,
  forbidden: 403,
  internal: 500,
  unreachable: 502,
  busy: 503,
};

/** Some agents retry on these words whatever the status, and a message may quote names and amounts. */
const LOOKS_RETRYABLE =
  /429|5\d\d|rate.?limit|too many|overload|exhausted|unavailable|time.?out|timed out|try again|retry|server.?error|internal|network|connection/i;

/** Ends a call with an error of the proxy's own. */
export class Rejection extends Error {
  readonly kind: keyof typeof STATUSES | "out-of-funds";
  /** What the session's listener is told, if anything. */
  readonly event: CallFailure | undefined;

  constructor(kind: Rejection["kind"], message: string, event?: CallFailure) {
    super(message);
    this.kind = kind;
    this.event = isAboutRequest(kind) ? { type: "refusal", refusal: { refused: kind }, message } : event;
  }
}

export function rejectionOf(refusal: Refusal): Rejection {
  const message = describeRefusal(refusal);
  return new Rejection("out-of-funds", message, { type: "refusal", refusal, message });
}

/** Answers in the API's own error shape, or cuts an answer that has begun. */
export function sendRejection(response: ServerResponse, format: Format, rejection: Rejection): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  const { kind } = rejection;
  const outOfFunds = kind === "out-of-funds";
  const status = outOfFunds ? format.outOfFundsStatus : STATUSES[kind];
  const final = status < 500;
  const plain = outOfFunds ? "A spending cap or a kill switch stopped this call." : `Refused: ${kind}.`;
  const message = final && LOOKS_RETRYABLE.test(rejection.message) ? plain : rejection.message;
  const body = JSON.stringify(format.errorBody({ status, outOfFunds, message }));
  response.writeHead(status, {
    "content-type": "application/json",
    "content-length": Buffer.byteLength(body),
    ...(final && { "x-should-retry": "false" }),
  });
  response.end(body);
}

function isAboutRequest(kind: string): kind is RequestRefusal["refused"] {
  return kind in REQUEST_STATUSES;
}

function describeRefusal(refusal: Refusal): string {
  switch (refusal.refused) {
    case "budget":
      return `The job's budget has no room for the next model call: ${describeCap(refusal)}.`;
    case "quota":
      return (
        `The quota "${refusal.name}" for ${describeScope(refusal.scope)} has no room for the next model call ` +
        `until ${new Date(refusal.until).toISOString()}: ${describeCap(refusal)}.`
      );
    case "kill-switch":
      return `A kill switch is on for ${describeScope(refusal.scope)}.`;
    case "unpriced":
      return "The model, or the service tier or cache lifetime asked for, has no known price, so a cap in USD cannot hold. Set a price for the model at its provider.";
  }
}

function describeCap({ unit, limit, spent, needed }: CapState): string {
  const show = (amount: number) =>
    unit === "tokens" ? `${amount.toLocaleString("en-US")} tokens` : formatUsd(amount);
  return `${show(spent)} of ${show(limit)} is spent, and the call needs ${show(needed)}`;
}

function describeScope({ agent, provider }: Scope): string {
  return (
    [agent && `agent ${agent}`, provider && `provider ${provider}`].filter(Boolean).join(" on ") || "all jobs"
  );
}
