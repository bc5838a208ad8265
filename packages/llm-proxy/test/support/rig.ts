import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Server as NetServer } from "node:net";
import { text } from "node:stream/consumers";
import { startScriptedModel, type Script } from "@oz0/scripted-model";
import { onTestFinished } from "vitest";
import {
  baseUrlFor,
  createMemoryLedger,
  createProxy,
  listen,
  type FormatName,
  type MemoryLedger,
  type Provider,
  type ProxyEvent,
  type SessionOptions,
} from "../../src/index.ts";

export const PROVIDER_KEY = "sk-real/0123456789abcdef";
const ACCOUNT = { tenant: "default", job: "job", agent: "agent", provider: "acme" };

export const MODELS: Record<FormatName, string> = {
  "openai-chat": "gpt-5",
  "openai-responses": "gpt-5",
  "anthropic-messages": "claude-sonnet-4-5",
  "google-generate": "gemini-2.5-pro",
};

export interface RigOptions extends Partial<Omit<SessionOptions, "provider" | "format">> {
  provider?: Partial<Provider>;
  ledger?: MemoryLedger;
  budgetUsd?: number;
  env?: NodeJS.ProcessEnv;
}

export interface Ask {
  /** A list is as many messages. */
  text?: string | string[];
  stream?: boolean;
  limit?: number;
  model?: string;
  /** Merged into the body. */
  with?: object;
  signal?: AbortSignal;
}

export type Rig = Awaited<ReturnType<typeof startProxy>>;

/** A proxy with one session, before the scripted model. */
export async function startRig(
  format: FormatName,
  script: Script = () => "Hello.",
  options: RigOptions = {},
) {
  const model = await startScriptedModel({ script, key: PROVIDER_KEY });
  onTestFinished(() => model.close());
  return { model, ...(await startProxy(format, model.baseUrl(format), options)) };
}

/** The same before a provider that writes its own bytes. */
export async function startRawRig(
  format: FormatName,
  answer: (response: ServerResponse, request: IncomingMessage) => unknown,
  options: RigOptions = {},
) {
  const bodies: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      bodies.push(body);
      return answer(response, request);
    });
  });
  const origin = `http://127.0.0.1:${await serve(server)}`;
  return { bodies, ...(await startProxy(format, baseUrlFor(origin, format), options)) };
}

export async function serve(server: NetServer & Pick<Server, "closeAllConnections">): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

export async function startProxy(format: FormatName, baseUrl: string, options: RigOptions = {}) {
  const { ledger = createMemoryLedger(), budgetUsd, env = {}, provider, ...rest } = options;
  if (budgetUsd !== undefined) ledger.setBudget("job", { nanoUsd: Math.round(budgetUsd * 1e9) });
  const proxy = createProxy({ ledger, env });
  const listener = await listen(proxy);
  onTestFinished(() => listener.close());
  const events: ProxyEvent[] = [];
  const sessionOptions: SessionOptions = {
    provider: { name: "acme", baseUrl, formats: [format], key: PROVIDER_KEY, ...provider },
    format,
    model: MODELS[format],
    account: ACCOUNT,
    onEvent: (event) => events.push(event),
    ...rest,
  };
  const session = proxy.openSession(sessionOptions);
  const send = (
    path: string,
    init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
  ) =>
    fetch(listener.origin + path, {
      method: init.body ? "POST" : "GET",
      ...init,
      headers: { authorization: `Bearer ${session.key}`, ...init.headers },
    });

  return {
    format,
    proxy,
    ledger,
    session,
    sessionOptions,
    events,
    origin: listener.origin,
    baseUrl: baseUrlFor(listener.origin, format),
    charges: () => events.filter((event) => event.type === "charge"),
    send,
    ask(ask: Ask = {}) {
      const { path, body } = describeCall(format, { model: sessionOptions.model, ...ask });
      return send(path, { body: JSON.stringify(body), signal: ask.signal });
    },
  };
}

export function describeCall(format: FormatName, ask: Ask = {}): { path: string; body: object } {
  const { text = "Hi", stream = false, limit, model = MODELS[format] } = ask;
  const texts = [text].flat();
  const messages = texts.map((content) => ({ role: "user", content }));
  const action = stream ? "streamGenerateContent?alt=sse" : "generateContent";
  const [path, body] = {
    "openai-chat": [
      "/v1/chat/completions",
      { model, messages, stream, max_completion_tokens: limit },
    ] as const,
    "openai-responses": [
      "/v1/responses",
      { model, input: messages, stream, max_output_tokens: limit },
    ] as const,
    "anthropic-messages": ["/v1/messages", { model, messages, stream, max_tokens: limit ?? 1000 }] as const,
    "google-generate": [
      `/v1beta/models/${model}:${action}`,
      {
        contents: texts.map((text) => ({ parts: [{ text }] })),
        generationConfig: limit && { maxOutputTokens: limit },
      },
    ] as const,
  }[format];
  return { path, body: { ...body, ...ask.with } };
}

export function sse(...events: (object | string)[]): string {
  return events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`).join("");
}

export function answerWith(body: string | object) {
  const type = typeof body === "string" ? "text/event-stream" : "application/json";
  return (response: ServerResponse) =>
    response.setHeader("content-type", type).end(typeof body === "string" ? body : JSON.stringify(body));
}

/** Reads a stream until it has shown this text, and leaves it open. */
export async function readUntil(response: Response, wanted: string): Promise<ReadableStreamDefaultReader> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let seen = ""; !seen.includes(wanted);) {
    const { value, done } = await reader.read();
    if (done) throw new Error(`The stream ended without ${wanted}: ${seen}`);
    seen += value;
  }
  return reader;
}

export const SOON = { timeout: 30_000, interval: 5 };
