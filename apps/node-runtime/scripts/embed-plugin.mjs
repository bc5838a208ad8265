// Puts the official plugin beside the bundle, already loaded, so that a job's start parses no YAML.
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { formatProblem, lintPlugin } from "@oz0/plugin-lint";
import { scanPluginFolder } from "@oz0/plugin-manifest";

const manifest = createRequire(import.meta.url).resolve("@oz0/harness-acp/package.json");
const target = "dist/harness-acp";

rmSync(target, { recursive: true, force: true });
for (const name of JSON.parse(readFileSync(manifest, "utf8")).files) {
  cpSync(join(dirname(manifest), name), join(target, name), { recursive: true });
}
const { plugin, findings } = await lintPlugin(target, { agentFolder: "templates" });
if (findings.length > 0) {
  console.error(findings.map(formatProblem).join("\n"));
  process.exit(1);
}
// Named by its hash, because a build restored from a cache is laid over the files of an earlier one.
const snapshot = scanPluginFolder(target).hash;
rmSync(`${target}-${snapshot}`, { recursive: true, force: true });
renameSync(target, `${target}-${snapshot}`);
writeFileSync(`${target}.json`, JSON.stringify({ plugin, snapshot }));
