import { createHmac } from "node:crypto";
import type { Delivery } from "@oz0/job-store";
import type { Webhook } from "../control/webhook.ts";

/** Posts a message, signed as Standard Webhooks describes. Returns why it failed, in words that leave out the URL. */
export async function postWebhook(
  { url, secret }: Webhook,
  { id, body }: Delivery,
  timeoutMs: number,
): Promise<string | undefined> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal });
    await response.body?.cancel();
    return response.ok ? undefined : `status ${response.status}`;
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return cause?.code ?? name;
  }
}
