import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type {
  AgentRequestResponsesByMethod,
  ClientCapabilities,
  ContentBlock,
  McpServer,
  RequestPermissionRequest,
  SessionNotification,
  SessionUpdate,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { checkMessage } from "./check-message.ts";

export interface Message {
  jsonrpc?: string;
  id?: string | number | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

/** Answers a request from the agent. What it throws is sent as an error. */
export type Handler = (params: never) => unknown;

type Result<Method> = Method extends keyof AgentRequestResponsesByMethod
  ? AgentRequestResponsesByMethod[Method]
  : unknown;

export class RpcError extends Error {
  readonly code: number;

  constructor({ code, message }: { code: number; message: string }) {
    super(message);
    this.code = code;
  }
}

/**
 * An editor for tests, on raw JSON-RPC so that it sees what the SDK would repair or drop. Once the agent has
 * sent anything that the ACP schema forbids, every request and wait fails.
 */
export class TestClient {
  /** Everything that the agent has sent, in order. */
  readonly messages: Message[] = [];
  readonly violations: string[] = [];
  /** By method. A request with no handler stays open until `respond` answers it. */
  readonly handlers: Record<string, Handler> = {};
  readonly #toAgent: Writable;
  readonly #methods = new Map<Message["id"], string>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #nextId = 0;
  #closed = false;

  constructor(agent: { stdin: Writable; stdout: Readable }) {
    this.#toAgent = agent.stdin.on("error", () => {});
    createInterface({ input: agent.stdout })
      .on("line", (line) => {
        this.#receive(line);
        this.#changes.emit("change");
      })
      .on("close", () => {
        this.#closed = true;
        this.#changes.emit("change");
      });
  }

  async request<Method extends string>(method: Method, params: unknown): Promise<Result<Method>> {
    const id = this.#nextId++;
    this.#methods.set(id, method);
    this.#send({ id, method, params });
    const { result, error } = await this.until(() =>
      this.messages.findLast((message) => message.id === id && message.method === undefined),
    );
    if (error) throw new RpcError(error);
    return result as Result<Method>;
  }

  notify(method: string, params: unknown): void {
    this.#send({ method, params });
  }

  respond(request: Message, result: unknown): void {
    this.#send({ id: request.id, result });
  }

  initialize(clientCapabilities: ClientCapabilities = {}) {
    return this.request("initialize", { protocolVersion: 1, clientCapabilities });
  }

  async newSession(cwd: string, mcpServers: McpServer[] = []): Promise<string> {
    return (await this.request("session/new", { cwd, mcpServers })).sessionId;
  }

  async prompt(sessionId: string, prompt: string | ContentBlock[]): Promise<string> {
    const blocks = typeof prompt === "string" ? [{ type: "text", text: prompt }] : prompt;
    return (await this.request("session/prompt", { sessionId, prompt: blocks })).stopReason;
  }

  /** Answers every permission request with the option id that `pick` returns. */
  choose(pick: (request: RequestPermissionRequest) => string): void {
    this.handlers["session/request_permission"] = (request: RequestPermissionRequest) => ({
      outcome: { outcome: "selected", optionId: pick(request) },
    });
  }

  /** Resolves to the first truthy value of `find`, which runs again after each message. */
  async until<Found>(find: () => Found | undefined | false): Promise<Found> {
    for (;;) {
      if (this.violations.length > 0) throw new Error(this.violations.join("\n"));
      const found = find();
      if (found) return found;
      if (this.#closed) throw new Error("The agent closed its output.");
      await once(this.#changes, "change");
    }
  }

  /** The agent's requests or notifications of one method. */
  received(method: string): Message[] {
    return this.messages.filter((message) => message.method === method);
  }

  updates<Kind extends SessionUpdate["sessionUpdate"]>(...kinds: Kind[]) {
    return this.received("session/update")
      .map(({ params }) => (params as SessionNotification).update)
      .filter(
        (update): update is Extract<SessionUpdate, { sessionUpdate: Kind }> =>
          kinds.length === 0 || kinds.includes(update.sessionUpdate as Kind),
      );
  }

  text(kind: `${"agent_message" | "agent_thought" | "user_message"}_chunk` = "agent_message_chunk"): string {
    return this.updates(kind)
      .map(({ content }) => (content.type === "text" ? content.text : ""))
      .join("");
  }

  /** A tool call as an editor would show it now. */
  toolCall(id: string): ToolCallUpdate {
    const updates = this.updates("tool_call", "tool_call_update").filter(
      ({ toolCallId }) => toolCallId === id,
    );
    return Object.assign({}, ...updates);
  }

  #receive(line: string): void {
    try {
      const message: Message = JSON.parse(line);
      const problem = checkMessage(message, this.#methods.get(message.id));
      if (problem) throw new Error(problem);
      this.messages.push(message);
      if (message.method === undefined) this.#methods.delete(message.id);
      else if ("id" in message) void this.#handle(message, this.handlers[message.method]);
    } catch (error) {
      this.violations.push(`The agent sent ${line.slice(0, 500)}: ${String(error)}`);
    }
  }

  async #handle(request: Message, handler: Handler | undefined): Promise<void> {
    if (!handler) return;
    try {
      this.respond(request, await handler(request.params as never));
    } catch (error) {
      this.#send({ id: request.id, error: { code: -32603, message: String(error) } });
    }
  }

  #send(message: Message): void {
    this.#toAgent.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }
}
