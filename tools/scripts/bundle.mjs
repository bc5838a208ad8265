// Bundles a program's entry points into dist/, split so that a command loads only the code it runs.
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: process.argv.slice(2),
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  conditions: ["oz0-source"],
  external: ["@photostructure/sqlite"],
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "linked",
  metafile: true,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

const written = new Set(Object.keys(metafile.outputs).map((path) => resolve(path)));
for (const name of readdirSync("dist")) {
  const path = resolve(join("dist", name));
  if (/\.js(\.LEGAL\.txt)?$/.test(name) && !written.has(path)) rmSync(path);
}
