import type { CapRefusal, EventBody, Outcome } from "@oz0/job-store";
import type { Provider } from "@oz0/llm-proxy/basics";
import type { Agent, Harness, Hook, McpServer, ModelFormat, Tool } from "@oz0/plugin-manifest/light";
import type { Changes, Turn } from "@oz0/workdir";

export const approvalModes = ["ask", "wait", "allow", "deny"] as const;
export type ApprovalMode = (typeof approvalModes)[number];

/** A provider without its key, which is looked up by the name in `secret` each time a job runs. */
export interface ProviderSetting extends Omit<Provider, "key"> {
  secret?: string;
}

/** Part of a plugin, with the hash of the snapshot that holds its files. */
export type FromSnapshot<Part> = Part & { snapshot: string };

/** What an agent's `tools` name, besides the built-ins. A program has its full name. */
export interface JobTools {
  programs: FromSnapshot<Tool>[];
  servers: FromSnapshot<McpServer>[];
}

/** The part of a job in which a colleague differs from the job that asks it. */
export type Member = Pick<JobSpec, "agent" | "harness" | "provider" | "model" | "format" | "tools">;

/** A repository that a job clones for itself. */
export interface Repo {
  url: string;
  ref?: string;
  /** The name of the secret that opens it. Without one, the git credentials of the process do. */
  secret?: string;
  /** Where the change is pushed. */
  branch?: string;
  /** A guest asked for it, so it must be at a public address and gets nothing of the operator's. */
  guest?: boolean;
}

export interface Batch {
  repos: Repo[];
  concurrency: number;
}

/** One of a batch's repositories. */
export interface BatchEntry {
  job: string;
  started?: boolean;
  result?: Pick<Outcome, "status" | "cost_usd"> & { detail: string };
}

/** What a job changed in its clone. A patch that is too large to store is left out. */
export interface StoredPatch extends Changes {
  base64?: string;
}

/** All that a job is, resolved once when it is created, so that any process can run it from its row. */
export interface JobSpec {
  agent: Agent;
  harness: FromSnapshot<Harness>;
  hooks: FromSnapshot<Hook>[];
  /** The snapshot of each plugin, by the plugin's name. */
  plugins: Record<string, string>;
  provider: ProviderSetting;
  model: string;
  format: ModelFormat;
  workdir: string;
  repo?: Repo;
  /** The workdir is an empty folder of the job's own, which goes when the job is pruned. */
  scratch?: boolean;
  /** The job runs no agent, but a job like itself for each of these repositories. */
  batch?: Batch;
  /** The job with the batch that this one is part of. */
  partOf?: string;
  sandbox: boolean;
  trustRepo: boolean;
  allowHosts: string[];
  tools: JobTools;
  /** The first job's agent and all that it can reach through colleagues; empty when it has none. */
  team: Member[];
  shadow?: boolean;
  /** What a node must have in order to begin it. */
  labels?: string[];
  routine?: { name: string; tools: string[] };
  /** For a colleague: the job that asked, and the agents that wait for it, the first job's first. */
  parent?: { job: string; agents: string[] };
}

export function startedEvent({ agent, provider, model, workdir, sandbox, plugins }: JobSpec): EventBody {
  return {
    type: "job.started",
    agent: agent.name,
    model: `${provider.name}/${model}`,
    workdir,
    sandbox,
    plugins,
  };
}

/** What a later process needs in order to go on with a job. */
export interface JobProgress {
  /** The agent's own id for the session. */
  session: string;
  canLoad: boolean;
  /** How the job was last told to treat approvals, for a node that takes it over. */
  onApproval: ApprovalMode;
  task: Task;
  /** What the agent said last in the task before, until the job has finished with it. */
  output: string;
  /** The open approvals that outlive a process, each with the key of the call that it is for. */
  asked: Record<string, string>;
  /** The event to wait for once the turn has ended. */
  awaited: EventWait;
  approvedPrefixes: string[];
  /** The decision keys of tenant tools that may have changed something without the agent knowing. */
  unfinishedCalls: string[];
  /** The job of the colleague that is at work. */
  colleague: string;
  /** The checkpoints around each stretch of work that changed something, and those that an undo took back. */
  turns: Turn[];
  undone: Turn[];
  /** The checkpoint before the work in hand. */
  openCheckpoint: string;
  /** Files that changed after the last sign of life of a killed process, and so perhaps not by the agent. */
  doubtful: string[];
  /** The commit that was cloned. */
  base: string;
  /** The last commit that was made for the branch. */
  delivery: { commit: string; pushed: boolean };
  batch: BatchEntry[];
}

/** A person's prompt that the job has taken and not yet seen through. */
export interface Task {
  prompt: string;
  /** The runtime's prompt for the next turn, when it is not the first. */
  next?: string;
  /** What stands in for that prompt after an interruption. */
  retry?: string;
  /** A turn has begun and not ended. */
  underWay?: boolean;
  opensSession?: boolean;
  wait?: BudgetWait | EventWait | { for: "approval" | "jobs" };
  used: Used;
  /** How often in a row the model has been told why its calls were refused. */
  explanations: number;
}

/** What counts against `max_steps` and `timeout`. */
export interface Used {
  steps: number;
  ms: number;
}

export interface BudgetWait {
  for: "budget";
  approval: string;
  cap: CapRefusal;
  message: string;
}

export interface EventWait {
  for: "event";
  name: string;
  until?: number;
}

/** Every agent that may work in the job. */
export function membersOf(spec: JobSpec): Member[] {
  return spec.team.length > 0 ? spec.team : [spec];
}

const TITLE_LENGTH = 120;

export function titleOf(prompt: string): string {
  return prompt.trim().slice(0, TITLE_LENGTH).split("\n", 1)[0]!;
}
