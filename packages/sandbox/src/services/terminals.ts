import { closeSync, existsSync } from "node:fs";
import { join } from "node:path";
import { beneath } from "../beneath.ts";
import type { Running } from "../launch/open-namespaces.ts";
import { entryAt, orNothing } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { CreateTerminalRequest, TerminalExit, TerminalService } from "../types.ts";
import { createOutputTail, type OutputTail } from "./output-tail.ts";
import { createPipes } from "./pipes.ts";
import { relativeToWorkdir, type Place } from "./place.ts";

const MAX_OUTPUT_BYTES = 1024 * 1024;
const MAX_TERMINALS = 256;
const NEVER_SET = /^(OZ0|LD|DYLD)_/;

interface Terminal {
  running: Running;
  /** Dropped on release, while background processes may go on writing. */
  tail?: OutputTail;
  exited: Promise<TerminalExit>;
  exitStatus?: TerminalExit;
  killed?: boolean;
}

export function createTerminalService(place: Place, scratch: string): TerminalService {
  const terminals = new Map<string, Terminal>();
  const openPipe = createPipes(scratch);
  let created = 0;
  let starting = 0;

  async function start(request: CreateTerminalRequest): Promise<Terminal> {
    const command = {
      argv: argvOf(request),
      cwd: cwdOf(place, request),
      env: { ...place.env, ...variablesOf(request) },
    };
    const limit = Math.max(0, Math.min(request.outputByteLimit ?? Infinity, MAX_OUTPUT_BYTES));
    const output: Pick<Terminal, "tail"> = { tail: createOutputTail(Math.floor(limit)) };
    await place.ready;
    const pipe = await openPipe((chunk) => output.tail?.add(chunk));
    try {
      const running = place.namespaces.run({
        ...command,
        stdio: ["ignore", pipe.writeEnd, pipe.writeEnd],
        linger: true,
      });
      const exited = running.exit.then(({ code, signal }): TerminalExit => {
        pipe.drain();
        // bubblewrap reports a signal as a shell does.
        const wasKilled = terminal.killed && code === 128 + 9;
        return (terminal.exitStatus = wasKilled
          ? { exitCode: null, signal: "SIGKILL" }
          : { exitCode: code, signal });
      });
      const terminal: Terminal = Object.assign(output, { running, exited });
      return terminal;
    } finally {
      closeSync(pipe.writeEnd);
    }
  }

  function find(terminalId: string): Terminal {
    const terminal = terminals.get(terminalId);
    if (!terminal)
      throw new SandboxError("not-found", `There is no terminal ${terminalId}; it may have been released.`);
    return terminal;
  }

  async function kill(terminal: Terminal): Promise<Record<string, never>> {
    terminal.killed = true;
    terminal.running.kill();
    await terminal.exited;
    return {};
  }

  return {
    async createTerminal(request) {
      if (terminals.size + starting >= MAX_TERMINALS) {
        throw new SandboxError("refused", `${MAX_TERMINALS} terminals are open. Release one first.`);
      }
      starting++;
      const terminal = await start(request)
        .catch(explain)
        .finally(() => starting--);
      const terminalId = `terminal-${++created}`;
      terminals.set(terminalId, terminal);
      return { terminalId };
    },
    async terminalOutput({ terminalId }) {
      const { tail, exitStatus } = find(terminalId);
      return { ...tail!.read(exitStatus !== undefined), ...(exitStatus && { exitStatus }) };
    },
    waitForTerminalExit: async ({ terminalId }) => find(terminalId).exited,
    killTerminal: async ({ terminalId }) => kill(find(terminalId)),
    async releaseTerminal({ terminalId }) {
      const terminal = find(terminalId);
      terminals.delete(terminalId);
      terminal.tail = undefined;
      return kill(terminal);
    },
  };
}

function argvOf({ command, args }: CreateTerminalRequest): string[] {
  if (args?.length) return [command, ...args];
  // Models write their command lines for bash.
  return [existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh", "-c", "--", command];
}

function cwdOf(place: Place, { cwd }: CreateTerminalRequest): string {
  const relative = relativeToWorkdir(place, cwd ?? ".");
  if (
    relative &&
    !orNothing(() => beneath(place.namespaces.view + place.workdir, relative, entryAt))?.isDirectory()
  ) {
    throw new SandboxError(
      "refused",
      `${cwd} is not a folder in the working directory, or lies behind a link.`,
    );
  }
  return join(place.workdir, relative);
}

function variablesOf({ env }: CreateTerminalRequest): Record<string, string> {
  const variables = (env ?? []).filter(({ name }) => !NEVER_SET.test(name));
  const bad = variables.find(({ name }) => name === "" || name.includes("="));
  if (bad) throw new SandboxError("refused", `"${bad.name}" is not a variable's name.`);
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

function explain(cause: NodeJS.ErrnoException): never {
  if (cause instanceof SandboxError) throw cause;
  const why =
    cause.code === "E2BIG" ? "it is longer than the system allows; write it to a file" : cause.message;
  throw new SandboxError("refused", `The command could not be started: ${why}.`, { cause });
}
