export type HarnessErrorCode = "HarnessExited" | "HarnessProtocol" | "HarnessStalled";

interface Circumstances {
  step: string;
  command: string;
  stderr: string;
}

const nextSteps: Record<HarnessErrorCode, string> = {
  HarnessExited: "Run the command by hand to see why.",
  HarnessProtocol: "Check the agent's settings, and that the command speaks ACP version 1.",
  HarnessStalled: "Check that the command starts an ACP agent and is not waiting for a login.",
};

/** The agent failed, and its processes are gone. The message and `stderr` hold the agent's own text. */
export class HarnessError extends Error {
  override readonly name = "HarnessError";
  readonly code: HarnessErrorCode;
  /** The ACP method that was reached, or `idle` between turns. */
  readonly step: string;
  readonly command: string;
  /** The end of stderr, with any lines of stdout that were not ACP. */
  readonly stderr: string;

  constructor(fault: Fault, { step, command, stderr }: Circumstances) {
    const output = stderr ? `\nIts last output:\n${stderr}` : "";
    super(
      `The agent ${fault.message} (step: ${step}; command: ${command}). ${nextSteps[fault.code]}${output}`,
    );
    this.code = fault.code;
    this.step = step;
    this.command = command;
    this.stderr = stderr;
  }
}

/** The agent answered a prompt with a JSON-RPC error. It is still running, and takes another prompt. */
export class PromptError extends Error {
  override readonly name = "PromptError";
  readonly code: number;
  readonly data: unknown;

  constructor(error: RpcError) {
    super(error.message);
    this.code = error.code;
    this.data = error.data;
  }
}

/** What the agent did wrong, worded to follow "The agent". It becomes a `HarnessError` once the agent is gone. */
export class Fault extends Error {
  readonly code: HarnessErrorCode;

  constructor(what: string, code: HarnessErrorCode = "HarnessProtocol") {
    super(what);
    this.code = code;
  }
}

export interface RpcError {
  code: number;
  message: string;
  data?: unknown;
}

export const rpcCodes = {
  parse: -32700,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  cancelled: -32800,
  notFound: -32002,
};

/** Quotes a value from the agent, cut to a length that suits a message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}
