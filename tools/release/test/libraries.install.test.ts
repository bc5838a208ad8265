import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { examples } from "./support/examples.ts";
import { createMachine, type Machine } from "./support/machine.ts";
import { type Package, published, repository, tarballOf } from "./support/packages.ts";

const libraries = published.filter((library) => entriesOf(library).length > 0);

test.concurrent.for(libraries)(
  "$name stands alone, and its README's example works",
  async (library, context) => {
    const machine = await createMachine(context, {
      node: 20,
      user: process.getuid?.() ? "an ordinary user" : "root",
    });
    const project = join(machine.home, "project");
    await machine.run`git init ${project}`;
    const inProject = { ...machine, run: machine.run({ cwd: project }) };
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    const siblings = Object.keys(library.dependencies ?? {}).filter((name) => name.startsWith("@oz0/"));
    await inProject.run`npm install --ignore-scripts ${[library.name, ...siblings].map(tarballOf)}`;

    const readme = readFileSync(join(project, "node_modules", library.name, "README.md"), "utf8");
    const files = [...readme.matchAll(/^```(js|ts)\n([^]*?)^```/gm)].map(([, language, code], index) => {
      writeFileSync(join(project, `example-${index + 1}.${language}`), code!);
      return `example-${index + 1}.${language}`;
    });
    expect(files).not.toEqual([]);
    const imports = entriesOf(library).map((entry, index) => `export * as entry${index} from "${entry}";`);
    writeFileSync(join(project, "entries.ts"), imports.join("\n"));
    expect(await compile(inProject, library.peerDependencies ? files : [...files, "entries.ts"])).toEqual([]);
    await examples[basename(library.folder)]!(inProject, context);

    // An optional peer serves only some entry points, so the example had to do without it.
    if (library.peerDependencies) {
      const peers = Object.entries(library.peerDependencies).map((peer) => peer.join("@"));
      await inProject.run`npm install --ignore-scripts ${peers}`;
      expect(await compile(inProject, ["entries.ts"])).toEqual([]);
    }
    await inProject.run`node out/entries.js`;
  },
);

function entriesOf({ name, exports = {} }: Package): string[] {
  return Object.entries(exports).flatMap(([path, target]) =>
    typeof target === "string" ? [] : name + path.slice(1),
  );
}

/** Compiles into out/, and gives the type errors in those files and in our own declarations. */
async function compile({ run }: Machine, files: string[]): Promise<string[]> {
  const tools = join(repository, "node_modules");
  const options =
    "--strict --allowJs --checkJs --module nodenext --target es2023 --lib es2023 --types node --skipDefaultLibCheck --outDir out";
  const { stdout, stderr } = await run({
    reject: false,
    lines: true,
  })`${tools}/.bin/tsc ${options.split(" ")} --typeRoots ${tools}/@types ${files}`;
  return [...stdout, ...stderr].filter((line) => !/^(\s|\S*node_modules\/(?!@oz0\/))/.test(line));
}
