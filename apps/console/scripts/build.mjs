import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.tsx", "src/styles/index.css"],
  entryNames: "console",
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: ["chrome123", "firefox124", "safari17.5"],
  conditions: ["oz0-source"],
  minify: true,
});
cpSync("public", "dist", { recursive: true });
