// Runs Codex's ACP adapter, and ends it with Codex. By itself it lingers for 2 s after Codex has saved its session and gone.
import { subscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

let codex;
subscribe("child_process", (started) => {
  codex ??= started.process.once("exit", () => process.stdin.readableEnded && process.exit());
});
await import(pathToFileURL(join(process.argv.pop(), "dist/index.js")));
