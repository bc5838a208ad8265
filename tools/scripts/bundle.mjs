// Bundles a program's entry points into dist/, split so that a command loads only the code it runs.
// With --scripts each chunk is a plain script, for a program that loads them itself.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { init, parse } from "es-module-lexer";
import { build, transform } from "esbuild";
import { resolution } from "./resolution.mjs";

const { values, positionals } = parseArgs({
  options: { scripts: { type: "boolean" } },
  allowPositionals: true,
});
// Bundled CommonJS libraries call require() for Node's own modules.
const defineRequire =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

const { outputFiles } = await build({
  ...resolution,
  entryPoints: positionals,
  entryNames: "[name]",
  outdir: "dist",
  splitting: true,
  target: "node20.19",
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "linked",
  write: false,
  banner: { js: values.scripts ? "" : defineRequire },
});

mkdirSync("dist", { recursive: true });
await Promise.all(
  outputFiles.map(async ({ path, text }) =>
    writeFileSync(path, values.scripts && path.endsWith(".js") ? await toScript(text) : text),
  ),
);
// Tells tools that the chunks are not ES modules, as the package's other files are.
if (values.scripts) writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
const written = new Set(outputFiles.map(({ path }) => path));
for (const name of readdirSync("dist")) {
  const path = resolve(join("dist", name));
  if (/\.js(\.LEGAL\.txt)?$/.test(name) && !written.has(path)) rmSync(path);
}

/** A function expression that takes what a module would get from Node. */
async function toScript(chunk) {
  await init;
  const [imports] = parse(chunk);
  for (const { ss: start } of imports.filter(({ d }) => d >= 0).reverse()) {
    chunk = `${chunk.slice(0, start)}__${chunk.slice(start)}`;
  }
  const { code } = await transform(chunk, {
    format: "cjs",
    target: "node20.19",
    minifyWhitespace: true,
    define: { "import.meta.url": "__url" },
    logOverride: { "empty-import-meta": "error" },
  });
  return `(function(module,require,__import,__url){"use strict";${code}})`;
}
