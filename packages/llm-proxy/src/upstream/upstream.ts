import type { IncomingHttpHeaders } from "node:http";
import type { Readable } from "node:stream";
import type { Dispatcher } from "undici";
import type { Format } from "../formats/format.ts";
import type { Provider } from "../provider.ts";
import type { Network } from "./network.ts";
import { redactText, spellingsOf } from "./redactor.ts";

/** One session's way to its provider. */
export interface Upstream {
  readonly secrets: readonly Buffer[];
  dispatcher(): Promise<Dispatcher>;
  /** The request for the provider: a POST if it has a body. */
  address(
    path: string,
    query: string,
    headers: IncomingHttpHeaders,
    body?: Buffer[],
  ): Dispatcher.DispatchOptions;
  /** What the agent may see of an answer's headers. */
  filterHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders;
}

// Allow-lists, because other headers and parameters pick who is billed, change the method, or hide the usage.
const REQUEST_HEADER =
  /^(?:accept|user-agent|anthropic-(?:version|beta)|openai-beta|x-goog-api-client|http-referer|x-title|x-app|originator|session[-_]id|x-session-affinity|x-client-request-id|x-(?:stainless|codex|openai-internal|claude-code)-.*)$/;
const PARAMETER =
  /^(?:alt=sse|(?:beta|limit|after|after_id|before_id|pageSize|pageToken|client_version)=[\w.%~=-]*)$/;
const HIDDEN_HEADER =
  /^(?:connection|keep-alive|transfer-encoding|content-(?:length|encoding)|trailer|upgrade|proxy-.*|set-cookie|location|alt-svc)$/;

const SMALL_BODY_BYTES = 16 * 1024;

export function createUpstream(provider: Provider, format: Format, network: Network): Upstream {
  const url = checkProvider(provider);
  const { origin } = url;
  const basePath = url.pathname.replace(/\/+$/, "");
  const key = provider.key?.trim();
  const secrets = spellingsOf(key);
  const spellings = secrets.map(String);
  // A compressed answer could be neither metered nor searched for the key.
  const ownHeaders = { "accept-encoding": "identity", ...(key && format.authorize(key)) };
  const holdsKey = (text: string) => spellings.some((spelling) => text.includes(spelling));

  return {
    secrets,
    dispatcher: () => network.dispatcherFor(url),

    address(path, query, agentHeaders, body) {
      const headers: IncomingHttpHeaders = { ...ownHeaders };
      for (const name in agentHeaders) if (REQUEST_HEADER.test(name)) headers[name] = agentHeaders[name];
      const size = body?.reduce((sum, piece) => sum + piece.length, 0) ?? 0;
      if (body)
        Object.assign(headers, { "content-type": "application/json", "content-length": String(size) });
      const parameters = [url.search.slice(1), ...query.split("&").filter((one) => PARAMETER.test(one))];
      const search = parameters.filter(Boolean).join("&");
      return {
        origin,
        path: basePath + path + (search && `?${search}`),
        method: body ? "POST" : "GET",
        headers,
        body: body && (size <= SMALL_BODY_BYTES ? Buffer.concat(body) : giveAway(body)),
      };
    },

    filterHeaders(headers) {
      const kept: IncomingHttpHeaders = {};
      for (const name in headers) {
        if (HIDDEN_HEADER.test(name)) continue;
        const value = String(headers[name]);
        kept[name] = holdsKey(value) ? redactText(value, secrets) : headers[name];
      }
      return kept;
    },
  };
}

/** undici would keep a buffer until its answer ends. It takes any iterable, though its types say otherwise. */
function giveAway(pieces: Buffer[]): Readable {
  const next = () => ({ done: pieces.length === 0, value: pieces.shift() });
  return { [Symbol.iterator]: () => ({ next }) } as unknown as Readable;
}

function checkProvider({ name, baseUrl, key = "", prices = {} }: Provider): URL {
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new Error(`The base URL of provider ${name} must be a URL that starts with http:// or https://.`);
  }
  if (/[^\x20-\x7e]/.test(key.trim())) {
    throw new Error(
      `The key of provider ${name} has a line break or a character outside ASCII. Set it again.`,
    );
  }
  for (const [model, { input, output }] of Object.entries(prices)) {
    if (![input, output].every((price) => Number.isFinite(price) && price >= 0)) {
      throw new Error(`The price of ${model} at provider ${name} must be two numbers, and not negative.`);
    }
  }
  return new URL(baseUrl);
}
