import type { Route } from "../formats/format.ts";
import type { RequestBody } from "../json/parse-request.ts";
import { asCount, asObject } from "../json/values.ts";
import type { Call } from "./call.ts";

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_LENGTH = 2 ** 20;

/** Asks the provider how many input tokens a request has. Undefined if it cannot say. */
export async function countTokens(call: Call, route: Route, body: RequestBody): Promise<number | undefined> {
  const { format, upstream, options } = call.session;
  const counting = options.provider.countsTokens ? format.countRequest?.(body, route) : undefined;
  if (!counting) return undefined;
  try {
    const { request } = await import("../upstream/undici.ts");
    const { default: getStream } = await import("get-stream");
    const address = upstream.address(counting.path, "", call.request.headers, counting.pieces);
    const answer = await request(address.origin!, {
      ...address,
      dispatcher: await upstream.dispatcher(),
      signal: call.signal,
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
    });
    const count = asCount(
      asObject(JSON.parse(await getStream(answer.body, { maxBuffer: MAX_ANSWER_LENGTH })))[counting.field],
    );
    // Anthropic says that the billed count may differ a little.
    return answer.statusCode === 200 && count > 0 ? Math.ceil(count * 1.02) + 64 : undefined;
  } catch {
    return undefined;
  }
}
