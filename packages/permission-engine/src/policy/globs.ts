import picomatch from "picomatch";

export type Matcher = (text: string) => boolean;

/** Dotfiles and names with line breaks match like any other. */
export function compileGlobs(globs: readonly string[] = []): Matcher {
  const matchers = globs.filter(Boolean).map((glob) => picomatch(glob, { dot: true, flags: "s" }));
  return (text) => matchers.some((matches) => matches(text));
}

/** The folder or file under which all of a glob's matches lie; empty for the workdir. */
export function globBase(glob: string): string {
  return picomatch.scan(glob).base;
}
