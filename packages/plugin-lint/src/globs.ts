import { didYouMean, toolKinds } from "@oz0/plugin-manifest";
import picomatch from "picomatch";
import { type Catalog, ownerOf } from "./catalog.ts";

export function matchesAny(glob: string, names: Iterable<string>): boolean {
  const matches = /^[\w.-]+$/.test(glob) ? (name: string) => name === glob : picomatch(glob, { dot: true });
  for (const name of names) if (matches(name)) return true;
  return false;
}

/** What to say of a glob that no known call matches, since a typo there turns a guard off in silence. */
export function explainDeadGlob(glob: string, catalog: Catalog): string | undefined {
  const anyHarness = toolKinds.map((kind) => `*.${kind}`);
  if (catalog.calls.has(glob) || anyHarness.includes(glob) || matchesAny(glob, catalog.calls))
    return undefined;
  const owner = ownerOf(glob);
  if (owner !== "*" && owner !== glob && matchesAny(owner, catalog.servers)) return undefined;
  const hint = anyHarness.includes(`*.${glob}`)
    ? ` Did you mean "*.${glob}"?`
    : didYouMean(
        glob,
        [...anyHarness, ...catalog.calls, ...[...catalog.calls].map((call) => `${ownerOf(call)}.*`)],
        " Tools are named <harness>.<kind> or <plugin>.<tool>.",
      );
  return `${JSON.stringify(glob)} matches no known tool, so it has no effect.${hint}`;
}
