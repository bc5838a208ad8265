import { posix } from "node:path";
import { isLauncher } from "./launchers.ts";
import type { CommandLine } from "./read-command.ts";
import { quoteWords } from "./words.ts";

// With free arguments these run any code, destroy files or reach other machines.
const unbounded =
  /^(node|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua|java|Rscript|pwsh|osascript|[gmn]?awk|sed|vim?|sqlite|psql|mysql|ssh|scp|rsync|curl|wget|nc|tar|rm|mv|cp|ln|tee|dd|shred|chmod|chown|p?kill|killall)[\d.]*$/;
// These set variables such as PATH, or run what an argument holds, as `printf -v 'a[$(rm x)]'` does.
const steersShell =
  /^(cd|pushd|popd|export|set|unset|shopt|declare|typeset|local|readonly|let|read|readarray|mapfile|getopts|printf|test|\[|wait|hash|enable|compgen|complete|bind|fc|jobs)$/;
const hasSubcommands =
  /^(git|gh|npm|pnpm|yarn|bun|cargo|go|dotnet|mvnw?|gradlew?|make|just|pip3?|uv|poetry|bundle|gem|composer|docker|podman|kubectl|terraform|aws|gcloud|apt|apt-get|brew)$/;
const runsAnything = /^(exec|x|dlx|config|rebase|bisect|submodule|api)$/;
const runsNamedScript = /^(npm|pnpm|yarn|bun) run$/;

/** The words that a person may sensibly approve for a whole job, such as `npm test` or `git diff`. */
export function suggestPrefix({ plainParts }: CommandLine): string | undefined {
  const [part, ...others] = plainParts ?? [];
  if (!part || others.length > 0) return undefined;
  const length = prefixLength(part.map((word) => word.value));
  const words = part.slice(0, length);
  if (length === 0 || words.length < length) return undefined;
  if (!words.every((word) => word.literal && !word.value.includes("*"))) return undefined;
  return quoteWords(words.map((word) => word.value));
}

function prefixLength([path = "", second = "", third = ""]: string[]): number {
  const program = posix.basename(path);
  if (/^python[\d.]*$/.test(program) && second === "-m" && /^(pytest|unittest)$/.test(third)) return 3;
  if (isLauncher(program) || unbounded.test(program) || steersShell.test(program)) return 0;
  if (!hasSubcommands.test(program)) return 1;
  if (runsNamedScript.test(`${program} ${second}`)) return third.startsWith("-") ? 0 : 3;
  return second === "run" || second.startsWith("-") || runsAnything.test(second) ? 0 : 2;
}
