export interface PackageSpec {
  registry: "npm" | "pypi";
  name: string;
  version: string;
}

const npmSpec =
  /^npm:((?:@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*)@(\d+\.\d+\.\d+(?:-[a-z0-9.-]+)?(?:\+[a-z0-9.-]+)?)$/i;
const pypiSpec =
  /^pypi:([a-z0-9][\w.-]*)==((?:\d+!)?\d+(?:\.\d+)*(?:(?:a|b|rc)\d+)?(?:\.post\d+)?(?:\.dev\d+)?(?:\+[a-z0-9.]+)?)$/i;

/** Reads `npm:name@1.2.3` or `pypi:name==1.2.3`. A range, a tag or anything else gives undefined. */
export function parsePackageSpec(spec: string): PackageSpec | undefined {
  const registry = spec.startsWith("npm:") ? "npm" : "pypi";
  const match = (registry === "npm" ? npmSpec : pypiSpec).exec(spec);
  return match ? { registry, name: match[1]!, version: match[2]! } : undefined;
}
