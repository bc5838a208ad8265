export type Setting = [key: string, value: string];

/** Settings that run no program, pull in no file and hold no credential but in a URL. */
const INERT = new RegExp(
  `^(${[
    "core\\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks)",
    "core\\.(autocrlf|eol|safecrlf|whitespace|quotepath|sparsecheckout|sparsecheckoutcone)",
    "extensions\\.(objectformat|refstorage|partialclone)",
    "(user|author|committer)\\.(name|email)",
    "(commit|tag)\\.gpgsign|init\\.defaultbranch|index\\.sparse|pull\\.(rebase|ff)|lfs\\.repositoryformatversion",
    "branch\\..+\\.(remote|merge|rebase)",
    "remote\\..+\\.(url|fetch|tagopt|promisor|partialclonefilter)",
    "submodule\\.(active|.+\\.(url|active))",
  ].join("|")})$`,
);

export const isInert = (key: string) => INERT.test(key);

/** Reads what `git config --list -z` prints. */
export function parseSettings(listing: string): Setting[] {
  return listing
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [key, ...lines] = entry.split("\n");
      return [key!, lines.length > 0 ? lines.join("\n") : "true"];
    });
}

export function formatSettings(settings: readonly Setting[]): string {
  const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return settings
    .map(([key, value]) => {
      const [section, ...middle] = key.split(".");
      const name = middle.pop();
      return `[${section}${middle.length > 0 ? ` ${quote(middle.join("."))}` : ""}]\n\t${name} = ${quote(value)}\n`;
    })
    .join("");
}

export function valueOf(settings: readonly Setting[], wanted: string): string | undefined {
  return settings.findLast(([key]) => key === wanted)?.[1];
}

/** The system-wide settings inside, which let `git commit` work in any repository there. */
export function identitySettings(settings: readonly Setting[], userEnv: NodeJS.ProcessEnv): Setting[] {
  return [
    ["user.name", valueOf(settings, "user.name") ?? "agent"],
    ["user.email", valueOf(settings, "user.email") ?? userEnv.EMAIL ?? "agent@sandbox.invalid"],
    ...settings.filter(([key]) => key === "init.defaultbranch"),
  ];
}
