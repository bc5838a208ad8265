import { count } from "@oz0/printable";
import type { Command } from "commander";
import { removeWebhook, setWebhook, showWebhook } from "../../control/operations/webhook.ts";
import { command, withClient } from "../action.ts";
import { show } from "../view/output.ts";

const NONE = "There is no webhook. Set one with oz0 webhook set URL.";

export function addWebhook(program: Command): void {
  const webhook = program.command("webhook").description("tell a URL when a job needs a person or ends");

  command(webhook, "set <url>", "set the URL, and print a new signing secret this once").action(
    withClient<object, [string]>(async (client, options, url) => {
      const set = await client.call(setWebhook, { url });
      show(options, set, `oz0 serve will post to ${set.origin}. Check its signatures with:\n${set.secret}`);
    }),
  );

  command(webhook, "list", "show it").action(
    withClient(async (client, options) => {
      const shown = await client.call(showWebhook, {});
      show(
        options,
        shown,
        shown ? `${shown.origin}, with ${count(shown.waiting, "message")} waiting.` : NONE,
      );
    }),
  );

  command(webhook, "remove", "remove it").action(
    withClient(async (client, options) => show(options, await client.call(removeWebhook, {}), NONE)),
  );
}
