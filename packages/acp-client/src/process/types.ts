import type { Readable, Writable } from "node:stream";

export interface AgentLaunch {
  command: string;
  args?: readonly string[];
  cwd?: string;
  /** The agent's whole environment. Without it, the agent inherits this process's. */
  env?: Record<string, string | undefined>;
}

export interface AgentExit {
  code: number | null;
  signal: string | null;
}

/** A running agent, from `spawnAgent` or from a sandbox. */
export interface AgentProcess {
  /** The command line, for error messages. */
  command?: string;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Rejects when the program could not be started. */
  exited: Promise<AgentExit>;
  /** Ends the agent and all that it started. Always called, also after the agent has exited. */
  kill(): unknown;
  /** Called before stdin is closed, while the agent's children can still be traced to it. */
  beforeClose?(): void;
}
