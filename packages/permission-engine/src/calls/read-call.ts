import { quoteWords } from "../shell/words.ts";
import { unwrapShell } from "../shell/unwrap-shell.ts";
import type { ToolRule } from "./call-rules.ts";
import { type Call, type Diff, type ToolKind, toolKinds } from "./call.ts";
import { isObject, isText, meets, readField, readTexts } from "./fields.ts";

export interface Place {
  harness: string;
  workdir: string;
}

/** What rules can name: a tool call's merged state (with `first` and `ask`), or a hook's JSON. */
export type CallView = Readonly<Record<string, unknown>>;

const locationFields = ["locations.path", "ask.toolCall.locations.path"];

export function findRule(view: CallView, rules: readonly ToolRule[] = []): ToolRule | undefined {
  return rules.find((rule) => meets(view, rule.when));
}

/** Turns what an agent sent into a `Call`. Without a rule, ACP's own fields are read. */
export function readCall(id: string, view: CallView, rule: ToolRule | undefined, place: Place): Call {
  const knownKind = rule?.oz0 ? "other" : (rule?.kind ?? toolKinds.find((kind) => kind === view.kind));
  const kind = knownKind ?? "other";
  const command = rule?.oz0 ? undefined : readCommand(view, kind, rule);
  const diffs = readDiffs(view, rule).map((diff) => ({ ...diff, path: absolute(diff.path, place) }));
  const paths = readTexts(view, locationFields)
    .concat(readTexts(view, rule?.paths ?? []))
    .map((path) => absolute(path, place))
    .concat(diffs.map(({ path }) => path));
  const call: Call = {
    id,
    tool: `${place.harness}.${kind}`,
    kind,
    title: readTitle(view, command) ?? kind,
    input: view.rawInput ?? {},
    paths: paths.length > 1 ? [...new Set(paths)] : paths,
    diffs,
    origin: rule?.oz0 ? "relay" : "agent",
  };
  if (command !== undefined) {
    call.command = command;
    call.cwd = absolute(readTexts(view, rule?.cwd ?? "rawInput.cwd")[0] ?? "", place);
  }
  if (!knownKind) call.kindUnknown = true;
  return call;
}

/** Keeps `..`, whose meaning depends on links, and `~`, which some agents expand. */
export function absolute(path: string, { workdir }: Place): string {
  if (/^(\/|~(\/|$))/.test(path)) return path;
  return path === "" || path === "." ? workdir : `${workdir}/${path.replace(/^\.\//, "")}`;
}

/** A title that only repeats the input gets the command as it was read. */
function readTitle(view: CallView, command?: string): string | undefined {
  if (!isText(view.title)) return command;
  return command && view.title === readField(view, "rawInput.command")[0] ? command : view.title;
}

function readCommand(view: CallView, kind: ToolKind, rule?: ToolRule): string | undefined {
  // The model can add a `command` to any tool's input; it must not make an edit pass for `npm test`.
  if (kind !== "execute" && kind !== "other") return undefined;
  const command = rule?.command ? readTexts(view, rule.command)[0] : readStandardCommand(view);
  if (!command) return undefined;
  return rule?.unwrap_shell ? unwrapShell(command) : command;
}

function readStandardCommand(view: CallView): string | undefined {
  const [command] = readField(view, "rawInput.command");
  if (Array.isArray(command)) return command.every(isText) ? quoteWords(command) : undefined;
  if (!isText(command)) return undefined;
  const args = readTexts(view, "rawInput.args");
  return args.length > 0 ? `${command} ${quoteWords(args)}` : command;
}

function readDiffs(view: CallView, rule?: ToolRule): Diff[] {
  const sent = readField(view, "content")
    .flat()
    .flatMap((item) =>
      isObject(item) && item.type === "diff" ? toDiff(item.path, item.oldText, item.newText) : [],
    );
  if (sent.length > 0 || !rule?.diff) return sent;
  const read = (field?: string) => field && readField(view, field)[0];
  return toDiff(read(rule.diff.path), read(rule.diff.old), read(rule.diff.new));
}

function toDiff(path: unknown, oldText: unknown, newText: unknown): Diff[] {
  if (!isText(path) || !isText(newText)) return [];
  return [{ path, ...(isText(oldText) && { oldText }), newText }];
}
