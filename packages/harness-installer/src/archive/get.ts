import { once } from "node:events";
import http, { type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";

const silenceMs = 60_000;
const maxRedirects = 10;

/**
 * Follows redirects, choosing the user's proxy anew for each address. With undici, which fetch uses too, a large
 * download peaks up to 40 MB higher.
 */
export async function get(
  address: string,
  headers: OutgoingHttpHeaders,
  signal?: AbortSignal,
): Promise<IncomingMessage> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const response = await getOnce(url, headers, signal);
    const { location } = response.headers;
    if (location === undefined || ![301, 302, 303, 307, 308].includes(response.statusCode!)) return response;
    response.destroy();
    url = new URL(location, url);
  }
  throw new Error(`it redirects more than ${maxRedirects} times`);
}

async function getOnce(
  url: URL,
  headers: OutgoingHttpHeaders,
  signal?: AbortSignal,
): Promise<IncomingMessage> {
  const proxy = getProxyForUrl(url.href);
  const agent = proxy ? new HttpsProxyAgent(proxy, { signal }) : false;
  const request = (url.protocol === "https:" ? https : http).get(url, { headers, agent, signal });
  request.on("error", () => {});
  const silent = new Error(`the server sent nothing for ${silenceMs / 1000} s`);
  const timer = setTimeout(() => request.emit("error", silent), silenceMs);
  try {
    const [response] = (await once(request, "response", { signal })) as [IncomingMessage];
    return response.setTimeout(silenceMs, () => response.destroy(silent)).on("error", () => {});
  } catch (error) {
    request.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
