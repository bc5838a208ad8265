import { listJobEvents } from "../control/operations/jobs.ts";
import type { Client } from "./client/client.ts";
import { LocalClient } from "./client/local.ts";
import { LiveStream } from "./live-stream.ts";
import { warn } from "./view/output.ts";

/** Prints the first event of a job that is left to the nodes. */
export async function showDetached(client: Client, id: string, json: boolean | undefined): Promise<void> {
  const stream = new LiveStream(client, { json });
  await stream.print((await client.call(listJobEvents, { id, limit: 1 })).events);
  stream.flush();
  if (client instanceof LocalClient && (await client.tenant.store.nodes.list()).length === 0) {
    warn(`No node is running, so ${id} stays queued. Start one with: oz0 serve`);
  } else if (!json) warn(`Follow it with: oz0 job watch ${id}${client.tenantFlag}`);
}
