import * as events from "../jobs/send-event.ts";
import { operation } from "../operation.ts";

export const sendEvent = operation({
  summary: "Give an event to each job that waits for it now",
  route: "POST /events",
  role: "admin",
  input: (z) => z.object({ name: z.string(), data: z.unknown().optional() }),
  output: (z) => z.object({ event: z.string(), jobs: z.array(z.string()) }),
  run: ({ tenant }, { name, data }) => events.sendEvent(tenant, name, data),
});
