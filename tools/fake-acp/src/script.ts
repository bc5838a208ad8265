export type Fields = Record<string, unknown>;

export type Step =
  | { do: "update"; update: Fields }
  | { do: "notify" | "request"; method: string; params: Fields }
  | { do: "raw"; data: string; encoding: "utf8" | "hex"; to: "stdout" | "stderr"; times: number }
  | { do: "ask"; params: Fields; allowed: Step[]; refused: Step[]; cancelled: Step[] }
  | { do: "run"; command: string }
  | { do: "write"; path: string; content: string }
  | { do: "model"; path: string; body: Fields }
  | { do: "mcp"; method: string; params: Fields }
  | { do: "echo"; what: "answer" | "env" | "prompt" | "received" | "cwd" }
  | { do: "repeat"; times: number; steps: Step[]; together: boolean }
  | { do: "meanwhile"; steps: Step[] }
  | { do: "parallel"; branches: Step[][] }
  | { do: "nextTurn"; steps: Step[] }
  | { do: "sleep"; ms: number }
  | { do: "waitForFile"; path: string }
  | { do: "grandchild"; pidFile: string; orphan?: boolean; cleanEnv?: boolean }
  | { do: "reply"; reply: Fields }
  | { do: "exit"; code: number }
  | { do: "hang" | "ignoreCancel" };

export type Steps = (Step | Step[])[];

/**
 * Steps to play at `start`, when stdin closes (`close`), or before answering a method. Those under
 * `session/prompt` serve prompts that hold no steps.
 */
export type Moments = Partial<
  Record<"start" | "close" | "initialize" | "authenticate" | `session/${string}`, Steps>
>;

/** The text of a prompt that makes the puppet play these steps. */
export function script(...steps: Steps): string {
  return JSON.stringify(steps.flat());
}

/** The variable that makes the puppet play steps outside a prompt. */
export function puppetEnv(moments: Moments): { PUPPET_STEPS: string } {
  return { PUPPET_STEPS: JSON.stringify(moments) };
}
