import {
  type Answer,
  type Breach,
  type Call,
  createGate,
  type Decision,
  type GateOptions,
  type PermissionRequest,
  type Question,
  type ToolCallState,
  toolKinds,
} from "../../src/index.ts";

export interface Setup extends Partial<Omit<GateOptions, "agent">> {
  agent?: Partial<GateOptions["agent"]>;
  /** The person's answer to everything. Without it, questions stay open. */
  answer?: Answer;
}

type Fields = Partial<ToolCallState>;

export const askAboutAll = { requiresApproval: toolKinds };
export const yes = { allowed: true };
export const no = { allowed: false };
export const allowed = { outcome: "selected", optionId: "x1" };
export const refused = { outcome: "selected", optionId: "x2" };
export const cancelled = { outcome: "cancelled" };

const options = [
  { optionId: "x3", kind: "allow_always" },
  { optionId: "x4", kind: "reject_always" },
  { optionId: "x1", kind: "allow_once" },
  { optionId: "x2", kind: "reject_once" },
];

export const run = (command: string, more: object = {}) => ({
  kind: "execute",
  title: command,
  rawInput: { command, ...more },
});

export const touch = (kind: string, ...paths: string[]) => ({
  kind,
  locations: paths.map((path) => ({ path })),
});

export const text = (value: string) => ({
  content: [{ type: "content", content: { type: "text", text: value } }],
});

/** Lets every pending promise settle. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A gate in its first turn, behind a client that merges tool-call state. */
export function openSession({ agent, answer, ...setup }: Setup = {}) {
  const steps: Call[] = [];
  const decisions: (Decision & { call: Call })[] = [];
  const breaches: Breach[] = [];
  const questions: (Question & { signal: AbortSignal; answer(answer: Answer): void })[] = [];
  const states = new Map<string, ToolCallState>();
  const gate = createGate({
    job: "job-1",
    workdir: "/workdir",
    agent: { name: "coder", harness: "acme", ...agent },
    graceMs: 5,
    askPerson: (question, signal) =>
      new Promise((resolve) => {
        questions.push({ ...question, signal, answer: resolve });
        if (answer) resolve(answer);
      }),
    onCall: (call) => steps.push(call),
    onDecision: (call, decision) => void decisions.push({ ...decision, call }),
    onBreach: (breach) => breaches.push(breach),
    ...setup,
  });
  gate.beginTurn();

  function merge(update: ToolCallState): ToolCallState {
    const known = states.get(update.toolCallId);
    const state = { ...known, ...update, _meta: mergeMeta(known?._meta, update._meta) };
    states.set(update.toolCallId, state);
    return state;
  }

  const send = (sessionUpdate: string, fields: Fields) => {
    const update = { toolCallId: "1", ...fields, sessionUpdate };
    if (sessionUpdate === "tool_call") states.delete(update.toolCallId);
    return gate.toolCall(merge(update), update);
  };

  return {
    gate,
    steps,
    decisions,
    breaches,
    questions,
    codes: () => breaches.map(({ code }) => code),
    announce: (fields: Fields) => send("tool_call", fields),
    update: (fields: Fields) => send("tool_call_update", fields),
    ask(fields: Fields = {}, request: Partial<PermissionRequest> = {}) {
      const toolCall = { toolCallId: "1", ...fields };
      return gate.permission(merge(toolCall), { options, ...request, toolCall });
    },
  };
}

/** How one asked call ends: `allowed`, `refused`, or `asked` of a person. */
export async function verdict(setup: Setup, call: Fields): Promise<string> {
  const session = openSession({ ...setup, answer: no });
  const outcome = await session.ask(call);
  if (session.questions.length > 0) return "asked";
  return "optionId" in outcome && outcome.optionId === allowed.optionId ? "allowed" : "refused";
}

function mergeMeta(known: unknown, update: unknown): unknown {
  if (typeof known !== "object" || typeof update !== "object" || !known || !update) return update ?? known;
  const merged: Record<string, unknown> = { ...known };
  for (const [key, value] of Object.entries(update)) merged[key] = mergeMeta(merged[key], value);
  return merged;
}
