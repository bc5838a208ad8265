import type { Command } from "commander";
import { command, withLocalClient } from "../action.ts";

export function addDemo(program: Command): void {
  const demo = command(
    program,
    "demo",
    "watch the real goose fix a test against a scripted model; needs no key",
  );
  // A tenant of its own keeps the pretended cost out of the user's spend and quotas.
  demo.options.find(({ long }) => long === "--tenant")!.default("demo");
  demo
    .setOptionValue("tenant", "demo")
    .action(
      withLocalClient(async (client, { json }) =>
        (await import("../../demo/run-demo.ts")).runDemo(client, json),
      ),
    );
}
