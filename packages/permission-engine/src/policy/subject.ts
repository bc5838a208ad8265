import type { Call } from "../calls/call.ts";
import { type CommandLine, readCommandLine } from "../shell/read-command.ts";
import { isInside, type Paths } from "./paths.ts";

/** A call under decision. Its command is parsed once, and only if a rule looks at it. */
export interface Subject {
  call: Call;
  paths: Paths;
  line(): CommandLine | undefined;
  /** The command, if a rule may approve it: a real `execute` call that runs inside the workdir. */
  approvableLine(): CommandLine | undefined;
}

export function createSubject(call: Call, paths: Paths): Subject {
  let parsed: CommandLine | undefined;
  const line = () => (call.command === undefined ? undefined : (parsed ??= readCommandLine(call.command)));
  const runsInside = () => call.cwd !== undefined && paths.names(call.cwd).every(isInside);
  return {
    call,
    paths,
    line,
    approvableLine: () => (call.kind === "execute" && runsInside() ? line() : undefined),
  };
}
