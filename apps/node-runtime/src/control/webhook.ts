import type { Tenant } from "../tenant.ts";

export interface Webhook {
  url: string;
  secret: string;
}

const NAME = "default";

export async function readWebhook({ store, name }: Tenant): Promise<Webhook | undefined> {
  const stored = await store.webhooks(name).get(NAME);
  return stored === undefined ? undefined : JSON.parse(stored);
}

export async function writeWebhook({ store, name }: Tenant, webhook: Webhook | undefined): Promise<void> {
  const webhooks = store.webhooks(name);
  await (webhook ? webhooks.set(NAME, JSON.stringify(webhook)) : webhooks.remove(NAME));
}
