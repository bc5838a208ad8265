import type { Handlers } from "@oz0/acp-client";
import type { Call, Decision, Gate } from "@oz0/permission-engine";
import { type AcpSettings, listsCapability } from "@oz0/plugin-manifest/light";
import { SandboxError, type TerminalService } from "@oz0/sandbox";
import type { CallTrace } from "../calls/call-trace.ts";
import type { Confinement } from "./confinement.ts";

type Services = Pick<Handlers, "readTextFile" | "writeTextFile" | "terminal">;

interface Result {
  status: "completed" | "failed";
  output?: string;
}

const NOT_FOUND = -32002;

/** ACP's files and terminals, served inside the sandbox once the gate has let each call through. */
export function clientServices(
  { services }: Confinement,
  gate: Gate,
  trace: CallTrace,
  acp: AcpSettings,
): Services {
  if (!services) return {};
  const { files, terminals } = services;
  const offered: Services = {};
  if (!listsCapability(acp.declines, "fs.read")) {
    offered.readTextFile = (request) =>
      ifAllowed(
        trace,
        (own) => gate.readFile(request, own),
        () => files.readTextFile(request),
      );
  }
  if (!listsCapability(acp.declines, "fs.write")) {
    offered.writeTextFile = (request) =>
      ifAllowed(
        trace,
        (own) => gate.writeFile(request, own),
        () => files.writeTextFile(request),
      );
  }
  if (!listsCapability(acp.declines, "terminal")) {
    offered.terminal = {
      create: (request) =>
        ifAllowed(
          trace,
          (own) => gate.terminal(request, own),
          () => terminals.createTerminal(request),
          (terminal) => terminalResult(terminals, terminal),
        ),
      async output(request) {
        const result = await terminals.terminalOutput(request);
        trace.noteTerminalOutput(request.terminalId, result.output);
        return result;
      },
      waitForExit: (request) => terminals.waitForTerminalExit(request),
      kill: (request) => terminals.killTerminal(request),
      release: (request) => terminals.releaseTerminal(request),
    };
  }
  return offered;
}

/** Serves a request once it is allowed. One that is a call of its own gets its result here: the agent reports none. */
async function ifAllowed<T>(
  trace: CallTrace,
  decide: (onOwnCall: (call: Call) => void) => Promise<Decision>,
  serve: () => Promise<T>,
  resultOf: (served: T) => Promise<Result> = async () => ({ status: "completed" }),
): Promise<T> {
  let own: Call | undefined;
  const finish = ({ status, output }: Result) => own && trace.finishIfOpen(own, status, output);
  const { allowed, reason } = await decide((call) => {
    own = call;
    trace.expectResult(call.id);
  });
  if (!allowed) {
    finish({ status: "failed" });
    throw new Error(`Refused: ${reason}`);
  }
  const served = await serve().catch((error: Error) => {
    finish({ status: "failed", output: error.message });
    const missing = error instanceof SandboxError && error.code === "not-found";
    throw missing ? Object.assign(new Error(error.message), { code: NOT_FOUND }) : error;
  });
  if (own) void resultOf(served).then(finish);
  return served;
}

async function terminalResult(terminals: TerminalService, terminal: { terminalId: string }): Promise<Result> {
  const { exitCode } = await terminals.waitForTerminalExit(terminal);
  // A terminal that was released has no output left.
  const read = await terminals.terminalOutput(terminal).catch(() => undefined);
  return { status: exitCode === 0 ? "completed" : "failed", output: read?.output };
}
