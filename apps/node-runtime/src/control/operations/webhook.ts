import { randomBytes } from "node:crypto";
import { UsageError } from "../../usage-error.ts";
import { needTrust } from "../guests.ts";
import { operation, type Zod } from "../operation.ts";
import { readWebhook, writeWebhook } from "../webhook.ts";
import { nothing } from "./shapes.ts";

const origin = (z: Zod) => z.string().describe("Of the URL, whose path may be a secret.");

export const setWebhook = operation({
  summary: "Set the URL that hears when a job needs a person or ends, with a new signing secret",
  route: "PUT /webhook",
  role: "admin",
  input: (z) => z.object({ url: z.string() }),
  output: (z) => z.object({ origin: origin(z), secret: z.string().describe("Shown only this once.") }),
  async run(caller, input) {
    needTrust(caller, "A webhook, which the node itself calls,");
    const url = URL.parse(input.url);
    if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
      throw new UsageError(
        "A webhook is an http or https address without a password, such as https://example.com/oz0.",
      );
    }
    const secret = `whsec_${randomBytes(32).toString("base64")}`;
    await writeWebhook(caller.tenant, { url: url.href, secret });
    return { origin: url.origin, secret };
  },
});

export const showWebhook = operation({
  summary: "Show the webhook, and how many messages have not arrived yet",
  route: "GET /webhook",
  role: "admin",
  input: nothing,
  output: (z) => z.object({ origin: origin(z), waiting: z.int() }).nullable(),
  async run({ tenant }) {
    const webhook = await readWebhook(tenant);
    if (!webhook) return null;
    return { origin: new URL(webhook.url).origin, waiting: await tenant.store.outbox.count(tenant.name) };
  },
});

export const removeWebhook = operation({
  summary: "Remove the webhook, and drop its waiting messages",
  route: "DELETE /webhook",
  role: "admin",
  input: nothing,
  output: (z) => z.null(),
  run: ({ tenant }) => writeWebhook(tenant, undefined).then(() => null),
});
