import { isDeepStrictEqual } from "node:util";
import type { Call } from "../calls/call.ts";
import { absolute, type Place, readCall } from "../calls/read-call.ts";
import type { Paths } from "../policy/paths.ts";
import { readShellLine } from "../shell/unwrap-shell.ts";
import { quoteWords, readPlainWords } from "../shell/words.ts";
import type { TerminalRequest } from "./types.ts";

/** With one of these, a shell or a common runtime runs other code than the command names. */
const steeringVariable =
  /^(?:\w*PATH|ENV|BASH_.*|SHELL(?:OPTS)?|IFS|PS4|ZDOTDIR|\w*HOME|XDG_CONFIG_.*|\w*_OPT(?:ION)?S|PERL5.*|RUBY(?:OPT|LIB)|GIT_(?!PAGER$|TERMINAL_PROMPT$).*|npm_config_.*)$/i;

/** A file or terminal request. */
export interface ClientRequest {
  /** The request as a call of its own. */
  toCall(id: string): Call;
  /** Whether the request is this call at work. */
  carriesOut(call: Call): boolean;
  /** Whether allowing this call allows the request. */
  isGrantedBy(call: Call): boolean;
}

export function describeFileRequest(
  path: string,
  content: string | undefined,
  place: Place,
  paths: Paths,
): ClientRequest {
  const kind = content === undefined ? "read" : "edit";
  const target = paths.resolve(absolute(path, place));
  const names = (call: Call) => call.paths.some((named) => paths.resolve(named) === target);
  const view = {
    kind,
    title: `${content === undefined ? "Read" : "Write"} ${path}`,
    rawInput: { path, content },
    locations: [{ path }],
    content: [{ type: "diff", path, newText: content }],
  };
  return {
    toCall: (id) => readCall(id, view, undefined, place),
    carriesOut: (call) => call.kind === kind && names(call),
    isGrantedBy: (call) => (call.kind === kind || call.kind === "edit") && names(call),
  };
}

export function describeTerminalRequest(request: TerminalRequest, place: Place, paths: Paths): ClientRequest {
  const words = [request.command, ...(request.args ?? [])];
  // Without arguments, the command is a whole line that runs under a shell.
  const line = words.length === 1 ? request.command : readShellLine(words);
  const programWords = words.length > 1 ? words : [];
  const directory = paths.resolve(absolute(request.cwd ?? "", place));
  const runs = ({ kind, command, cwd }: Call) =>
    kind === "execute" &&
    command !== undefined &&
    (command === line || isDeepStrictEqual(readPlainWords(command), programWords)) &&
    paths.resolve(cwd ?? place.workdir) === directory;

  // Variables change what a command does, so rules and people must see them.
  const variables = (request.env ?? []).map(({ name, value }) => `${name}=${value}`);
  const exports = variables.length > 0 ? `export ${quoteWords(variables)}; ` : "";
  const view = { kind: "execute", rawInput: request, line: exports + (line ?? quoteWords(words)) };
  return {
    toCall: (id) => readCall(id, view, { when: {}, command: "line" }, place),
    carriesOut: runs,
    isGrantedBy: (call) => runs(call) && !request.env?.some(({ name }) => steeringVariable.test(name)),
  };
}
