import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";

/** A repository path that the agent can neither see nor create. */
export interface Mask {
  /** Relative, and applied in each folder from the workdir up to the git root. */
  path: string;
  /** What to put there when the path does not exist. */
  folder: boolean;
  /** What a masked file seems to hold. Empty by default. */
  content?: string;
}

export interface Destination {
  host: string;
  port: number;
}

export interface NetworkOptions {
  /** `name`, `*.name` or an address, each with an optional `:port`. `localhost:PORT` forwards that port to the host. */
  allow?: readonly string[];
  /** Asked once about each other host and port. The answer holds until the sandbox closes. */
  ask?: (destination: Destination) => Promise<boolean>;
  /** Told once about each destination that was refused. */
  onRefused?: (refusal: Destination & { reason: string }) => void;
  /** Replaces the system's resolver. */
  resolve?: (host: string) => Promise<string[]>;
}

/** The folders that a sandbox keeps out of sight. */
export interface HiddenFolders {
  /** Holds secrets and other jobs, such as `$OZ0_HOME`. */
  stateRoot: string;
  /** The one folder in `stateRoot` that a workdir may be or lie in, such as the job's own clone. */
  clones?: string;
  /** Defaults to the current user's. */
  userHome?: string;
}

export interface SandboxOptions extends HiddenFolders {
  /** Names the refs that keep commits which cannot go onto the user's branch: `oz0/<id>/<branch>`. */
  id: string;
  workdir: string;
  readOnlyWorkdir?: boolean;
  /** The session's home. Writable, and created if missing. */
  home: string;
  /** More writable folders, created if missing. */
  writable?: readonly string[];
  /** The sandbox's own records. Never visible inside; one open sandbox at a time may use it. */
  privateFolder: string;
  /**
   * The `privateFolder` of a sandbox on the same workdir that stays open for longer. Both then see one git directory,
   * and that one carries the commits over.
   */
  shareGitWith?: string;
  /** Files and folders to show read-only; missing ones are left out. Unix sockets in them can be reached. */
  readOnly?: readonly string[];
  /** Existing files in `home` or `writable`, by absolute path, that cannot be changed, moved or replaced. */
  pinned?: readonly string[];
  masks?: readonly Mask[];
  /** The user's environment, read for `PATH`, the locale and where toolchains live. Defaults to `process.env`. */
  userEnv?: NodeJS.ProcessEnv;
  /** Without this or `onConnection`, nothing listens at the proxy's port. */
  network?: NetworkOptions;
  /** Gets each connection made inside to `127.0.0.1:SERVICE_PORT`: `(socket) => httpServer.emit("connection", socket)`. */
  onConnection?: (socket: Socket) => void;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface SandboxedProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Never rejects. A program that cannot start exits non-zero, with the cause on stderr. */
  exit: Promise<Exit>;
  /** Kills the process and all that it started. */
  kill(): void;
}

/** Something that a person should know when a turn ends. */
export interface Finding {
  kind: "nested-repository" | "git-hook" | "git-config" | "masked-path" | "unreadable" | "commits";
  /** An absolute path, or the name of a ref. It and `message` may hold text that the agent chose. */
  subject: string;
  /** Whether it was made harmless, or is only shown. */
  disarmed: boolean;
  message: string;
}

/** ACP's `fs/read_text_file` and `fs/write_text_file`. A relative path starts at the workdir. */
export interface FileService {
  readTextFile(request: {
    path: string;
    line?: number | null;
    limit?: number | null;
  }): Promise<{ content: string }>;
  writeTextFile(request: { path: string; content: string }): Promise<Record<string, never>>;
}

export interface CreateTerminalRequest {
  /** Without `args`, a line for the shell. */
  command: string;
  args?: readonly string[] | null;
  env?: readonly { name: string; value: string }[] | null;
  cwd?: string | null;
  outputByteLimit?: number | null;
}

export interface TerminalExit {
  exitCode: number | null;
  signal: string | null;
}

/** ACP's `terminal/*`. */
export interface TerminalService {
  createTerminal(request: CreateTerminalRequest): Promise<{ terminalId: string }>;
  terminalOutput(request: {
    terminalId: string;
  }): Promise<{ output: string; truncated: boolean; exitStatus?: TerminalExit }>;
  waitForTerminalExit(request: { terminalId: string }): Promise<TerminalExit>;
  killTerminal(request: { terminalId: string }): Promise<Record<string, never>>;
  releaseTerminal(request: { terminalId: string }): Promise<Record<string, never>>;
}

export interface Sandbox {
  /** What every process inside starts with: `HOME`, `PATH`, the locale, toolchains and the egress proxy. */
  readonly env: Readonly<Record<string, string>>;
  /** Empty files and folders that stand in the workdir for absent masked paths until `close`. */
  readonly mountPoints: readonly string[];
  /**
   * Starts a program in the workdir with `env` laid over `sandbox.env`. It starts while the sandbox's ports
   * are still opening, and its input is held back until they are open.
   */
  spawn(argv: readonly string[], env?: Readonly<Record<string, string>>): SandboxedProcess;
  readonly files: FileService;
  readonly terminals: TerminalService;
  /** Carries commits and branch changes to the user's repository, and looks for what no mount can stop. */
  endTurn(): Promise<Finding[]>;
  /** Kills everything inside, does what `endTurn` does, and removes the mount points. Safe to call twice. */
  close(): Promise<Finding[]>;
}

export interface SandboxProblem {
  code: "unsupported-platform" | "missing-program" | "namespaces-forbidden" | "launch-failed";
  cause: string;
  remedy: string;
}
