import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { console: "src/main.tsx" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  conditions: ["oz0-source"],
  minify: true,
});
cpSync("public", "dist", { recursive: true });
