import type { PlanEntry } from "@agentclientprotocol/sdk";
import { type Editor, messageOf } from "@oz0/acp-agent-bridge";
import type { Chat, Config, Usage } from "../api/schemas.ts";
import type { SuzentApi } from "../api/suzent-api.ts";
import type { Log } from "../log.ts";

/** What an editor shows around the conversation. None of it is worth failing a turn for. */
export class Status {
  readonly #chat: Chat;
  readonly #log: Log;
  #shownPlan = "[]";

  constructor(chat: Chat, log: Log) {
    this.#chat = chat;
    this.#log = log;
  }

  showUsage(editor: Editor, usage: Usage | undefined, config: Config): void {
    const used = usage?.context_tokens;
    const size = usage?.context_limit ?? config.maxContextTokens;
    if (used !== undefined && size) editor.send({ sessionUpdate: "usage_update", used, size });
  }

  async showCommands(editor: Editor, api: SuzentApi): Promise<void> {
    const commands = await api.commands().catch(this.#skip("slash commands"));
    if (!commands) return;
    const availableCommands = commands.map(({ name, description = "", usage }) => {
      const hint = usage?.replace(/^\S+\s*/, "");
      return { name, description, input: hint ? { hint } : undefined };
    });
    editor.send({ sessionUpdate: "available_commands_update", availableCommands });
  }

  async showPlan(editor: Editor, api: SuzentApi): Promise<void> {
    const tasks = await api.tasks(this.#chat).catch(this.#skip("plan"));
    if (!tasks) return;
    const entries = tasks
      .filter(({ status }) => status !== "cancelled")
      .map(({ title, status }): PlanEntry => ({
        content: status === "blocked" ? `${title} (blocked)` : title,
        status: status === "in_progress" || status === "completed" ? status : "pending",
        priority: "medium",
      }));
    const plan = JSON.stringify(entries);
    if (plan !== this.#shownPlan) editor.send({ sessionUpdate: "plan", entries });
    this.#shownPlan = plan;
  }

  #skip(what: string) {
    return (error: unknown) => this.#log("WARNING", `Could not fetch the ${what}: ${messageOf(error)}`);
  }
}
