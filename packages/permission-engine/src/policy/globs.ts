import picomatch from "picomatch";

export type Matcher = (text: string) => boolean;

// Dotfiles and names with line breaks match like any other. Without `posix`, `[!a]` would match `a`.
const options = { dot: true, flags: "s", posix: true };

/** Brackets are read both as a set and as themselves, for names such as `[...slug]`. */
export function compileGlobs(globs: readonly string[] = []): Matcher {
  const readings = globs.filter(Boolean).flatMap((glob) => [escape(glob, '()|"'), escape(glob, '()|"[]')]);
  const matchers = [...new Set(readings)].map((glob) => picomatch(glob, options));
  return (text) => matchers.some((matches) => matches(text));
}

/** Globs for the folders on the way to a glob's matches. */
export function foldersOf(glob: string): string[] {
  return [...glob.matchAll(/\{[^{}]*\}|\/|\*\*$/g)].flatMap(({ 0: sign, index }) => {
    const start = glob.slice(0, index);
    if (sign === "/") return [start];
    if (sign === "**") return [glob];
    return sign.includes("/")
      ? sign
          .slice(1, -1)
          .split(",")
          .flatMap((choice) => foldersOf(start + choice))
      : [];
  });
}

/** Picomatch would take `(auth)` for a group. Only `(a|b)` and `!(a)` stay so. */
function escape(glob: string, signs: string): string {
  return glob.replace(/\([^()/]*\|[^()/]*\)|!\([^()]*\)|\\?./gs, (piece) =>
    piece.length === 1 && signs.includes(piece) ? `\\${piece}` : piece,
  );
}
