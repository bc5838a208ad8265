import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { scratch } from "./scratch.ts";

/** A bundled program that installs the source in its first argument under the root in its second. */
export async function buildInstaller(): Promise<string> {
  const outfile = join(scratch(), "installer.mjs");
  const contents = `
    import { install } from "./index.ts";
    await install(JSON.parse(process.argv[2]), { root: process.argv[3] });
    console.log(process.resourceUsage().maxRSS * 1024);`;
  await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL("../../src", import.meta.url)) },
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  return outfile;
}
