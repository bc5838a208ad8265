// Apps and tools import packages; a package's source imports no sibling and nothing outside its folder.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

const root = resolve(process.argv[2] ?? ".");
const allowedSiblings = { "plugin-lint": ["@oz0/plugin-manifest"] };
const importPattern = /\b(?:from|import)\s*\(?\s*"([^"]+)"/g;

const problems = ["apps", "packages"].flatMap((layer) =>
  readdirSync(join(root, layer))
    .filter((name) => name !== "node_modules")
    .flatMap((name) => checkFolder(layer, name)),
);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;

function checkFolder(layer, name) {
  const folder = join(root, layer, name);
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const forbidden = (specifier) =>
    layer === "packages" &&
    specifier.startsWith("@oz0/") &&
    !allowedSiblings[name]?.includes(specifier.split("/", 2).join("/"));

  const found = Object.keys(dependencies)
    .filter(forbidden)
    .map((dependency) => `${layer}/${name}/package.json: depends on its sibling ${dependency}`);
  for (const file of sourceFiles(folder)) {
    for (const [, specifier] of readFileSync(file, "utf8").matchAll(importPattern)) {
      const escapes =
        specifier.startsWith(".") && relative(folder, resolve(dirname(file), specifier)).startsWith("..");
      if (escapes || forbidden(specifier)) {
        found.push(`${relative(root, file)}: imports ${specifier}; declare the interface it needs instead`);
      }
    }
  }
  return found;
}

function sourceFiles(folder) {
  if (!readdirSync(folder).includes("src")) return [];
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => join(folder, "src", path));
}
