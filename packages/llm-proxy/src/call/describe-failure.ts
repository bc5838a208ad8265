import type { IncomingHttpHeaders } from "node:http";
import type { FailureEvent } from "../events.ts";
import type { Answer } from "../formats/format.ts";
import { readError } from "../formats/read-error.ts";
import { asObject, asObjects, asText, tryParse } from "../json/values.ts";
import type { OpenSession } from "../session.ts";
import { redactText } from "../upstream/redactor.ts";
import type { Relay } from "./relay.ts";

const LONGEST_QUOTE = 1000;
const CERTIFICATE_HINT = " To trust a private certificate authority, name its file in NODE_EXTRA_CA_CERTS.";

/** What went wrong at the provider, if anything did. */
export function describeFailure(
  session: OpenSession,
  relay: Relay,
  answer: Answer,
): FailureEvent | undefined {
  const { status, error } = relay;
  const failure = (
    cause: FailureEvent["cause"],
    what: string,
    words: string,
    retryAt?: number,
  ): FailureEvent => {
    const quote = redactText(words, session.upstream.secrets).trim().slice(0, LONGEST_QUOTE);
    const message = `Provider ${session.options.provider.name} ${what}${quote ? `: ${quote}` : "."}`;
    return { type: "failure", cause, message, status, retryAt };
  };

  if (status === undefined) {
    const words = error?.message || ((error as NodeJS.ErrnoException | undefined)?.code ?? "");
    const hint = /certificate/i.test(words) ? `.${CERTIFICATE_HINT}` : "";
    return failure("unreachable", relay.sent ? "gave no answer" : "could not be reached", words + hint);
  }
  if (!relay.succeeded) {
    const text = Buffer.concat(relay.held).toString("utf8", 0, 100_000);
    // Google wraps the error of a stream in a list.
    const body = asObjects(tryParse(text))[0];
    const words = readError(body?.error) ?? asText(body?.message) ?? error?.message ?? text;
    const retryAt = readRetryAt(relay.headers, body?.error);
    return failure(status === 429 ? "rate-limit" : "status", `answered ${status}`, words, retryAt);
  }
  if (answer.error !== undefined) return failure("answer", "sent an error as its answer", answer.error);
  if (answer.ended || (answer.finished && !error)) return undefined;
  return failure("answer", "stopped in the middle of its answer", error?.message ?? "");
}

function readRetryAt(headers: IncomingHttpHeaders, error: unknown): number | undefined {
  const after = headers["retry-after"] ?? "";
  const delay = asObjects(asObject(error).details).find((detail) => detail.retryDelay)?.retryDelay;
  const now = Date.now();
  const times = [
    now + parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(after) ? now + Number(after) * 1000 : Date.parse(after),
    now + parseFloat(asText(delay) ?? "") * 1000,
  ];
  // A Date is NaN for whatever is not a time, however large.
  return times.map((time) => new Date(time).getTime()).find((time) => !Number.isNaN(time));
}
