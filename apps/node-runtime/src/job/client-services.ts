import type { Handlers } from "@oz0/acp-client";
import type { Decision, Gate } from "@oz0/permission-engine";
import { type AcpSettings, listsCapability } from "@oz0/plugin-manifest/light";
import { SandboxError } from "@oz0/sandbox";
import type { CallTrace } from "./call-trace.ts";
import type { Confinement } from "./confinement.ts";

type Services = Pick<Handlers, "readTextFile" | "writeTextFile" | "terminal">;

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
    offered.readTextFile = (request) => ifAllowed(gate.readFile(request), () => files.readTextFile(request));
  }
  if (!listsCapability(acp.declines, "fs.write")) {
    offered.writeTextFile = (request) =>
      ifAllowed(gate.writeFile(request), () => files.writeTextFile(request));
  }
  if (!listsCapability(acp.declines, "terminal")) {
    offered.terminal = {
      create: (request) => ifAllowed(gate.terminal(request), () => terminals.createTerminal(request)),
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

async function ifAllowed<T>(decided: Promise<Decision>, serve: () => Promise<T>): Promise<T> {
  const { allowed, reason } = await decided;
  if (!allowed) throw new Error(`Refused: ${reason}`);
  return serve().catch((error) => {
    const missing = error instanceof SandboxError && error.code === "not-found";
    throw missing ? Object.assign(new Error(error.message), { code: NOT_FOUND }) : error;
  });
}
