import type { Delivery, Store } from "@oz0/job-store";
import type { Logger } from "pino";
import { readWebhook } from "../control/webhook.ts";
import { Passes } from "../node/passes.ts";
import { tenantOf } from "../tenant.ts";

interface DeliveryOptions {
  store: Store;
  home: string;
  logger: Logger;
  onAttempt: (tenant: string, result: "delivered" | "failed" | "dropped") => void;
}

const POLL_MS = 1000;
const MAX_AT_ONCE = 32;
const TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_MS = 3_600_000;
// With pauses that double up to an hour, about three days.
const MAX_ATTEMPTS = 84;

/** Sends the store's webhook messages, whichever process queued them, until each arrives. Returns what stops it. */
export function startDeliveries(options: DeliveryOptions): () => Promise<void> {
  const { store, logger } = options;
  const sending = new Set<Promise<void>>();
  const report = (err: unknown) => logger.error({ err }, "Webhook messages cannot be read or updated");
  let stopped = false;

  const looks = new Passes(async () => {
    if (stopped) return;
    // If this node dies meanwhile, a message comes due again once its attempt must be over.
    const due = await store.outbox.claim(MAX_AT_ONCE - sending.size, () => Date.now() + 2 * TIMEOUT_MS);
    for (const delivery of due) {
      const sent = attempt(options, delivery)
        .catch(report)
        .finally(() => {
          sending.delete(sent);
          looks.request();
        });
      sending.add(sent);
    }
  }, report);
  const poll = setInterval(looks.request, POLL_MS);

  return async () => {
    clearInterval(poll);
    looks.request();
    await looks.done;
    stopped = true;
    await Promise.all(sending);
  };
}

async function attempt(
  { store, home, logger, onAttempt }: DeliveryOptions,
  delivery: Delivery,
): Promise<void> {
  const { id, tenant, attempts } = delivery;
  const webhook = await readWebhook(tenantOf(store, tenant, home));
  if (!webhook) return store.outbox.remove(id);

  const failure = await (await import("./post-webhook.ts")).postWebhook(webhook, delivery, TIMEOUT_MS);
  const result = failure === undefined ? "delivered" : attempts < MAX_ATTEMPTS ? "failed" : "dropped";
  onAttempt(tenant, result);
  const level = ({ delivered: "debug", failed: "warn", dropped: "error" } as const)[result];
  logger[level]({ tenant, message_id: id, attempts, failure }, `webhook.${result}`);
  if (result !== "failed") return store.outbox.remove(id);
  await store.outbox.retry(id, Date.now() + Math.min(500 * 2 ** attempts, LONGEST_PAUSE_MS));
}
