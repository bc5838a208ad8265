// Writes the licence of every third-party package that the given entry points bundle to dist/.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { resolution } from "./resolution.mjs";

const { metafile } = await build({
  ...resolution,
  entryPoints: process.argv.slice(2),
  outdir: "dist",
  write: false,
  metafile: true,
});
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const notices = new Set([...new Set(folders)].map(readNotice).sort());
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [...notices].join(`\n\n${"-".repeat(80)}\n\n`) + "\n");

function readNotice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  if (texts.length === 0)
    texts.push(`It ships no licence file. Author: ${author?.name ?? author ?? "not stated"}`);
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
