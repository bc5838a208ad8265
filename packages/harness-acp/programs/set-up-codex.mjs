// Makes Codex put every command to the job before it runs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const [adapter, ask] = process.argv.slice(2);
const codexHome = realpathSync(process.env.CODEX_HOME);
const config = join(codexHome, "config.toml");

// Codex runs the command when its hook exits 1, prints no reason or times out. The job refuses well before that.
const command = `${ask} || { echo "The command did not run." >&2; exit 2; }`;
const timeout = 30 * 86_400;
const matcher = "^Bash$";

// It skips a hook that is not trusted by this hash, which is over JSON with sorted keys.
const hooks = [{ async: false, command, timeout, type: "command" }];
const hash = createHash("sha256").update(JSON.stringify({ event_name: "pre_tool_use", hooks, matcher }));
appendFileSync(
  config,
  `
[[hooks.PreToolUse]]
matcher = "${matcher}"
hooks = [{ type = "command", command = ${JSON.stringify(command)}, timeout = ${timeout} }]

[hooks.state.${JSON.stringify(`${config}:pre_tool_use:0:0`)}]
trusted_hash = "sha256:${hash.digest("hex")}"
`,
);

// Newer models call tools from JavaScript, which stops waiting for a person after half a minute.
const platformPackage = `@openai/codex-${process.platform}-${process.arch}/package.json`;
const vendor = join(dirname(createRequire(`${adapter}/`).resolve(platformPackage)), "vendor");
const codex = join(vendor, readdirSync(vendor)[0], "bin/codex");
const catalog = JSON.parse(execFileSync(codex, ["debug", "models", "--bundled"], { maxBuffer: 64 << 20 }));
for (const model of catalog.models) model.tool_mode = "direct";
writeFileSync(join(codexHome, "models.json"), JSON.stringify(catalog));
