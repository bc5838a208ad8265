// Node's module loader keeps no compiled code on Node 20, and costs more than a short job. So the build makes each
// chunk a script (tools/scripts/bundle.mjs), and this loads them.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CodeCache } from "./code-cache.ts";
import { tuneV8 } from "./tune-v8.ts";

const modules = new Map<string, { exports: object }>();
const cache = new CodeCache(process.argv[2]);

if (process.argv[2] !== "serve") tuneV8();
process.on("exit", (code) => code === 0 && cache.save());
load("./main.js");

function load(name: string): object {
  if (!name.startsWith("./")) return require(name);
  let module = modules.get(name);
  if (!module) {
    const path = join(__dirname, name);
    module = { exports: {} };
    cache.compile(path, readFileSync(path)).runInThisContext()(
      module,
      load,
      loadLater,
      pathToFileURL(path).href,
    );
    modules.set(name, module);
  }
  return module.exports;
}

async function loadLater(name: string): Promise<object> {
  // As with `import()`, the caller's own module is complete before the other one runs.
  await Promise.resolve();
  if (name.startsWith("./")) return load(name);
  return isBuiltin(name) ? Object.create(load(name), { default: { value: load(name) } }) : import(name);
}
