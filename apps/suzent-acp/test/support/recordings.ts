import { readdirSync, readFileSync } from "node:fs";

/** An HTTP exchange recorded from Suzent 0.9.1, with a scripted model, in the folder `/workdir`. */
export interface Exchange {
  request: { method: string; path: string; body?: Record<string, unknown> };
  response: { status: number; contentType: string; body?: unknown; events?: unknown[]; aborted?: boolean };
}

const folder = new URL("../fixtures/recordings/", import.meta.url);

export function recording(name: string): Exchange[] {
  const file = readdirSync(folder).find((candidate) => candidate.slice(3) === `${name}.json`);
  if (!file) throw new Error(`No recording is named ${name}.`);
  return JSON.parse(readFileSync(new URL(file, folder), "utf8")).exchanges;
}

export function recordedRuns(name: string): Exchange[] {
  return recording(name).filter(({ request }) => request.path === "/chat");
}

export function recordedBody<Body = Record<string, unknown>>(name: string, path: RegExp): Body {
  return recording(name).find(({ request }) => path.test(request.path))!.response.body as Body;
}
