import type { IncomingMessage } from "node:http";
import { messageOf, SetupError } from "@oz0/acp-agent-bridge";
import { readFailure, sendRequest } from "@oz0/acp-agent-bridge/ag-ui";
import getStream, { MaxBufferError } from "get-stream";
import * as z from "zod/v4";
import type { Log } from "../log.ts";
import type { Settings } from "../settings.ts";
import * as schemas from "./schemas.ts";
import { serverUrls } from "./server-urls.ts";

const probeTimeoutMs = 5000;
const callTimeoutMs = 30_000;
const maxAnswerLength = 128 * 2 ** 20;

/** Finds the backend anew for each piece of work, since a restart may move it to another port. */
export async function connect({ serverUrl, log }: Settings, signal?: AbortSignal): Promise<SuzentApi> {
  const problems: string[] = [];
  for (const url of serverUrl ? [serverUrl] : serverUrls(process.env)) {
    try {
      const { version } = await new SuzentApi(url, log, signal).health();
      return new SuzentApi(url, log, signal, version);
    } catch (error) {
      problems.push(`${url}: ${messageOf(error instanceof Error ? (error.cause ?? error) : error)}`);
    }
  }
  throw new SetupError(
    "Cannot connect to the Suzent backend. Start it with `suzent serve` or `suzent start`, " +
      `or name it with --server-url. Tried ${problems.join("; ")}`,
  );
}

class NotFoundError extends Error {}

export class SuzentApi {
  readonly version: string | undefined;
  readonly #url: string;
  readonly #log: Log;
  readonly #signal: AbortSignal | undefined;

  /** `signal` ends every call but those that take a signal of their own. */
  constructor(url: string, log: Log, signal?: AbortSignal, version?: string) {
    this.#url = url;
    this.#log = log;
    this.#signal = signal;
    this.version = version;
  }

  health() {
    return this.#call("/health", schemas.health, { timeoutMs: probeTimeoutMs });
  }

  config() {
    return this.#call("/config", schemas.config);
  }

  commands() {
    return this.#call("/commands?surface=frontend", schemas.commands);
  }

  mcpServers() {
    return this.#call("/mcp_servers", schemas.mcpServers);
  }

  createChat(title: string, config: object) {
    return this.#call("/chats", schemas.chat, { body: { title, config, messages: [] } });
  }

  chat(id: string) {
    return this.#call(`/chats/${encodeURIComponent(id)}`, schemas.chat).catch(ignoreNotFound);
  }

  chatPage(limit: number, offset: number) {
    return this.#call(`/chats?limit=${limit}&offset=${offset}`, schemas.chatPage);
  }

  tasks({ id, project_id = "" }: Pick<schemas.Chat, "id" | "project_id">) {
    const query = new URLSearchParams({ project_id, chat_id: id, include_completed: "true" });
    return this.#call(`/project/tasks?${query.toString()}`, schemas.tasks);
  }

  /** Does nothing when the question has been answered elsewhere or has timed out. */
  async answer(chatId: string, surfaceId: string, answer: object): Promise<void> {
    const body = { surface_id: surfaceId, answer };
    await this.#call(`/canvas/${encodeURIComponent(chatId)}/answer`, z.unknown(), { body }).catch(
      ignoreNotFound,
    );
  }

  /** Whether there was a stream to stop. */
  async stop(chatId: string, signal: AbortSignal): Promise<boolean> {
    const stopping = this.#call("/chat/stop", z.unknown(), { body: { chat_id: chatId }, signal });
    return (await stopping.catch(ignoreNotFound)) !== undefined;
  }

  startRun(body: object, signal: AbortSignal): Promise<IncomingMessage> {
    return this.#send("/chat", { ...body, stream: true }, signal);
  }

  async #call<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    options: { body?: object; signal?: AbortSignal; timeoutMs?: number } = {},
  ): Promise<z.infer<Schema>> {
    const { body, signal = this.#signal, timeoutMs = callTimeoutMs } = options;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeoutMs);
    try {
      const response = await this.#send(path, body, AbortSignal.any([late.signal, signal ?? late.signal]));
      const parsed = schema.safeParse(await readJson(path, response));
      if (parsed.success) return parsed.data;
      throw new Error(
        `The answer to ${path} is not what Suzent sends. Check the address and Suzent's version.`,
      );
    } catch (error) {
      if (late.signal.aborted) throw new Error(`Suzent did not answer ${path} within ${timeoutMs / 1000} s.`);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #send(path: string, body: object | undefined, signal: AbortSignal): Promise<IncomingMessage> {
    const response = await sendRequest(new URL(this.#url + path), { body, signal }).catch(
      (cause: unknown) => {
        const message = `The connection to Suzent at ${this.#url} failed (${messageOf(cause)}). Check that it is running.`;
        throw new Error(message, { cause });
      },
    );
    const status = response.statusCode ?? 0;
    this.#log("DEBUG", `${body ? "POST" : "GET"} ${this.#url}${path} -> ${status}`);
    if (status >= 200 && status < 300) return response;

    const failure = `Suzent answered ${path} with ${await readFailure(response)}`;
    if (status === 404) throw new NotFoundError(failure);
    throw new Error(status === 401 ? `${failure}. Only a backend on this machine can be used.` : failure);
  }
}

async function readJson(path: string, response: IncomingMessage): Promise<unknown> {
  try {
    return JSON.parse(await getStream(response, { maxBuffer: maxAnswerLength }));
  } catch (error) {
    if (!(error instanceof MaxBufferError)) return undefined;
    throw new Error(
      `Suzent's answer to ${path} is longer than ${maxAnswerLength / 2 ** 20} MiB. Check the address, or start a new thread.`,
    );
  }
}

function ignoreNotFound(error: unknown): undefined {
  if (error instanceof NotFoundError) return undefined;
  throw error;
}
