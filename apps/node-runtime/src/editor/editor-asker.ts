import type { PermissionOption } from "@agentclientprotocol/sdk";
import { messageOf, type Turn } from "@oz0/acp-agent-bridge";
import type { JobEvent } from "@oz0/job-store";
import { verbatimLine } from "@oz0/printable";
import { answerCommands } from "../cli/view/approval-view.ts";
import { answerApproval } from "../control/approvals/answer-approval.ts";
import { UsageError } from "../usage-error.ts";
import { askQuestion, canAskQuestion, type Choice } from "./ask-question.ts";
import type { CallViews, Request } from "./call-views.ts";
import type { EditorSettings } from "./settings.ts";

const MAX_TRIES = 3;

/** Puts a job's approvals to the editor while they are in the inbox too. Any other answer takes the question down. */
export class EditorAsker {
  readonly #settings: EditorSettings;
  readonly #turn: Turn;
  readonly #calls: CallViews;
  readonly #open = new Map<string, { withdraw: AbortController; settled: Promise<void> }>();

  constructor(settings: EditorSettings, turn: Turn, calls: CallViews) {
    this.#settings = settings;
    this.#turn = turn;
    this.#calls = calls;
  }

  observe(event: JobEvent): void {
    if (event.type === "approval.requested" && !event.automatic) this.ask(event);
    if (event.type === "approval.answered" || event.type === "approval.withdrawn")
      this.#open.get(event.approval)?.withdraw.abort();
  }

  ask(request: Request): void {
    if (this.#open.has(request.approval)) return;
    const withdraw = new AbortController();
    const settled = this.#settle(request, withdraw.signal)
      .catch((error: unknown) => this.#turn.warn(messageOf(error)))
      .finally(() => this.#open.delete(request.approval));
    this.#open.set(request.approval, { withdraw, settled });
  }

  async close(): Promise<void> {
    for (const { withdraw } of this.#open.values()) withdraw.abort();
    await Promise.all([...this.#open.values()].map(({ settled }) => settled));
  }

  async #settle(request: Request, withdraw: AbortSignal): Promise<void> {
    const { caller, onApproval } = this.#settings;
    const { tenant, who, tenantFlag } = caller;
    // The log may be read long after it was written.
    if ((await tenant.approvals.get(request.approval))?.status !== "pending") return;
    // In the other modes nobody may be at the editor, and a client that approves all would grant money without end.
    const askHere =
      onApproval === "ask" && (request.kind !== "question" || canAskQuestion(this.#turn, request.field));
    for (let tries = 0; askHere && tries < MAX_TRIES; tries++) {
      const choice = await this.#choose(request, withdraw).catch((error: unknown): Choice => ({
        allowed: false,
        reason: messageOf(error),
      }));
      try {
        if (choice) await answerApproval(tenant, request.approval, { ...choice, who });
        return;
      } catch (error) {
        if (!(error instanceof UsageError) || error.code !== "Invalid") throw error;
        this.#turn.warn(error.message);
      }
    }
    this.#turn.warn(`Waiting for an answer: ${answerCommands(request.approval, request, tenantFlag)}`);
  }

  async #choose(request: Request, withdraw: AbortSignal): Promise<Choice | undefined> {
    const toolCall = this.#calls.present(request);
    if (request.kind === "question") return askQuestion(this.#turn, request, toolCall, withdraw);
    const chosen = await this.#turn.askPermission({ toolCall, options: optionsFor(request) }, withdraw);
    if (chosen?.kind === "allow_always") return { allowed: true, for_job: true };
    return chosen && { allowed: chosen.kind === "allow_once" };
  }
}

function optionsFor(request: Request): PermissionOption[] {
  const option = (kind: PermissionOption["kind"], name: string) => ({ optionId: kind, kind, name });
  const prefix = request.kind === "call" ? request.command_prefix : undefined;
  const always = prefix && `Approve "${verbatimLine(prefix)} …" for the rest of this thread`;
  return [
    option("allow_once", request.kind === "budget" ? `Grant ${request.grants} more` : "Approve"),
    ...(always ? [option("allow_always", always)] : []),
    option("reject_once", "Deny"),
  ];
}
