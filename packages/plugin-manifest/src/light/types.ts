import type { callRulesSchema } from "../schema/call-rules.ts";
import type { probesSchema } from "../schema/probes.ts";
import type { Capability, ModelFormat, Platform, ToolKind } from "./vocabulary.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/**
 * A loaded plugin: plain JSON under the YAML's own names. Lists and maps that were left out are empty,
 * durations are milliseconds, and placeholders are still unexpanded.
 */
export interface Plugin {
  name: string;
  description?: string;
  reads: "results"[];
  harnesses: Harness[];
  hooks: Hook[];
  tools: Tool[];
  mcp_servers: McpServer[];
  agents: Agent[];
  routines: Routine[];
}

export interface Harness {
  name: string;
  description?: string;
  protocol: "acp";
  /** `npm:name@version` or `pypi:name==version`, or one such per platform. */
  package?: string | Partial<Record<Platform, string>>;
  /** The path, inside the plugin, of an npm lockfile for `package`, or one such per platform. */
  lock?: string | Partial<Record<Platform, string>>;
  install_scripts: boolean;
  binaries?: Partial<Record<Platform, { url: string; sha256: string }>>;
  /** The least major version of Node that it runs on. */
  node?: number;
  /** Programs that it looks for on the `PATH`, each with what to tell a user who lacks it. */
  uses?: Record<string, string>;
  command: string[];
  /** The kinds that a session gets by default. */
  tools?: ToolKind[];
  acp: AcpSettings;
  probes?: Probes;
}

/** What a model must send to make the agent do each thing that `oz0 harness verify` tries. */
export type Probes = ReturnType<typeof probesSchema.parse>;

export interface AcpSettings {
  formats: ModelFormat[];
  auth?: string;
  mode?: string;
  needs: Capability[];
  declines: Capability[];
  asks: (ToolKind | "*")[];
  cannot_ask?: string;
  /** A mapping is passed as JSON. See `expandEnv`. */
  env: Record<string, string | JsonObject>;
  /** By path in the session's home. A mapping is written as JSON. See `expandFiles`. */
  files: Record<string, string | JsonObject>;
  meta?: JsonObject;
  mask: Mask[];
  /** Repository files that are passed as prompt text. */
  context: string[];
  /** A command that prepares the session's home. */
  setup?: string[];
  /** Settings for a session that has tools. */
  mcp?: {
    /** Added to `files`. See `sessionFiles`. */
    files: AcpSettings["files"];
    /** Those files start the `oz0` server, so `session/new` leaves it out. */
    declared: boolean;
  };
  announces_early: boolean;
  /** It drops a cancelled turn from its history, prompt and all. */
  forgets_cancelled_turn?: boolean;
  calls?: CallRules;
  /** Globs of the models that it may call besides the session's. */
  models: string[];
}

/** How to read what the agent sends. */
export type CallRules = ReturnType<typeof callRulesSchema.parse>;

export interface Mask {
  /** Relative, with no trailing slash. */
  path: string;
  folder: boolean;
  /** What a masked file shows instead. */
  content?: string;
}

/** Has either `decision` (a rule) or `command` (a program). */
export interface Hook {
  name: string;
  /** Globs over `<harness>.<kind>` and `<plugin>.<tool>`. */
  tools: string[];
  /** Globs over agents' names; every agent when absent. */
  agents?: string[];
  /** Only for jobs with a sandbox, or only for those without; for both when absent. */
  sandbox?: boolean;
  match?: { command?: string[]; paths?: string[] };
  decision?: "allow" | "deny" | "ask" | "approve";
  reason?: string;
  command?: string[];
  timeout?: number;
}

export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema of type `object`. */
  input: JsonObject;
  command: string[];
  read_only: boolean;
  secrets: string[];
  env: Record<string, string>;
  timeout?: number;
}

/** Has either `command` or `url`. */
export interface McpServer {
  name: string;
  command?: string[];
  package?: string;
  env: Record<string, string>;
  url?: string;
  /** Values may name one of `secrets` as a placeholder: `Bearer ${TRACKER_TOKEN}`. */
  headers: Record<string, string>;
  /** The names of its tools that change nothing. */
  read_only: string[];
  secrets: string[];
  timeout?: number;
}

export interface Agent {
  name: string;
  description?: string;
  /** `harness:<name>`. See `harnessNameOf`. */
  runtime: string;
  model: { primary?: string; use?: string };
  input: "text";
  output: "text";
  /** The text of the file that the YAML names. */
  instructions?: string;
  limits: { max_steps?: number; timeout?: number; max_cost?: number };
  harness: {
    /** See `sessionKinds` for the default. */
    tools?: ToolKind[];
    requires_approval: ToolKind[];
    mode?: string;
    config: Record<string, string | boolean>;
  };
  /** Full names, such as `acme_jira.search` or `oz.ask_user`. */
  tools: string[];
  /** Globs over those of `tools` that a person approves. */
  requires_approval: string[];
  colleagues: string[];
  /** Tools that run at the model's provider, such as `web_search`. */
  provider_tools: string[];
  sandbox: { network: string[]; read: string[] };
}

export interface Routine {
  name: string;
  description?: string;
  agent: string;
  /** A cron pattern; without one it runs only when fired by hand. */
  schedule?: string;
  timezone?: string;
  input: string;
  cwd?: string;
  /** `GIT-URL[#REF]`, to clone in place of `cwd`. */
  repo?: string;
  /** One job for each, `concurrency` at a time. */
  repos?: string[];
  concurrency?: number;
  /** The name of the secret with which to clone and push. */
  repo_secret?: string;
  deliver?: { branch: string };
  /** Globs over `<harness>.<kind>` and `<plugin>.<tool>`: all that a fire may call. */
  tools: string[];
  /** What the node that runs it must have. */
  labels?: string[];
}

/** A tenant's tool policy: globs over tool names. Without `allow`, it narrows nothing but what it denies. */
export interface ToolPolicy {
  allow?: string[];
  deny: string[];
  requires_approval: string[];
}
