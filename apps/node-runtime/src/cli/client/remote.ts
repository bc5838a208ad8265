import { setTimeout } from "node:timers/promises";
import type { JobEvent } from "@oz0/job-store";
import { ManifestError, type Problem } from "@oz0/plugin-manifest/light";
import { createParser } from "eventsource-parser";
import getStream, { MaxBufferError } from "get-stream";
import { isFinished } from "../../control/jobs/read-job.ts";
import { API_ROOT, routeOf } from "../../control/operation.ts";
import { showJob } from "../../control/operations/jobs.ts";
import { type UsageCode, UsageError } from "../../usage-error.ts";
import { warn } from "../view/output.ts";
import type { Client } from "./client.ts";
import { readUpload } from "./upload.ts";

const RETRY_MS = 500;
// Long enough for a node to restart.
const MAX_RETRIES = 120;
const MAX_ANSWER_LENGTH = 256 << 20;

/** The node at `OZ0_URL`. `tenant` is given when the user named one, so that the node can check it. */
export class RemoteClient implements Client {
  readonly tenantFlag = "";
  readonly source = readUpload;
  readonly #base: string;
  readonly #headers: Record<string, string>;

  constructor(address: string, token: string | undefined, tenant?: string) {
    const url = URL.parse(address);
    if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
      throw new UsageError("OZ0_URL takes a node's http or https address, such as http://127.0.0.1:7400.");
    }
    if (!token || !/^[\x21-\x7e]+$/.test(token)) {
      throw new UsageError("OZ0_URL needs a token in OZ0_TOKEN. Make one on the node with: oz0 token create");
    }
    this.#base = url.origin + url.pathname.replace(/\/+$/, "");
    this.#headers = { authorization: `Bearer ${token}`, ...(tenant && { "oz0-tenant": tenant }) };
  }

  call: Client["call"] = async (operation, input) => {
    const { method, path, hasBody } = routeOf(operation);
    const fields = new Map(Object.entries(input as object).filter(([, value]) => value !== undefined));
    const filled = path.replace(/:(\w+)/g, (_, name: string) => {
      const value = encodeURIComponent(fields.get(name));
      fields.delete(name);
      return value;
    });
    const response = hasBody
      ? await this.#request(filled, {
          method,
          headers: { "content-type": "application/json" },
          body: JSON.stringify(Object.fromEntries(fields)),
        })
      : await this.#request(`${filled}?${new URLSearchParams([...fields]).toString()}`, { method });
    return (await this.#readJson(response)) as never;
  };

  follow: Client["follow"] = async (id, after, onEvents) => {
    let retries: number | undefined;
    for (;;) {
      try {
        const { body } = await this.#request(`${API_ROOT}/jobs/${encodeURIComponent(id)}/events`, {
          headers: { "last-event-id": String(after) },
        });
        retries = 0;
        for await (const events of readEvents(body!)) {
          after = events.at(-1)!.seq;
          await onEvents(events);
        }
        // A proxy may pass a cut stream off as a complete one.
        const job = await this.call(showJob, { id });
        if (isFinished(job.status) && job.events <= after) return;
      } catch (error) {
        if (error instanceof UsageError || retries === undefined || retries >= MAX_RETRIES) throw error;
        if (retries++ === 0) warn(`The connection to ${this.#base} is lost. Trying again.`);
      }
      await setTimeout(RETRY_MS);
    }
  };

  async #request(
    path: string,
    init: { method?: string; headers?: object; body?: string },
  ): Promise<Response> {
    const headers = { ...this.#headers, ...init.headers };
    const response = await fetch(this.#base + path, { ...init, headers, redirect: "manual" }).catch(
      (error: Error & { cause?: NodeJS.ErrnoException }) => {
        const why = error.cause?.code ?? error.cause?.message ?? error.message;
        throw new Error(
          `${this.#base} did not answer (${why}). Check OZ0_URL, and that oz0 serve runs there.`,
        );
      },
    );
    if (response.ok) return response;
    const answer = (await this.#readJson(response)) as {
      error?: { code: string; message?: string; problems?: Problem[] };
    } | null;
    const { code, message, problems } = answer?.error ?? {};
    if (message === undefined) throw this.#notANode(response);
    if (problems) throw new ManifestError(problems);
    throw response.status >= 500 || code === "WorkdirConflict"
      ? new Error(message)
      : new UsageError(message, { code: code as UsageCode });
  }

  async #readJson(response: Response): Promise<unknown> {
    try {
      return JSON.parse(await getStream(response.body!, { maxBuffer: MAX_ANSWER_LENGTH }));
    } catch (error) {
      throw error instanceof MaxBufferError ? tooLong() : this.#notANode(response);
    }
  }

  #notANode({ status }: Response): Error {
    return new Error(
      `${this.#base} answered with status ${status}, and not as an oz0 node does. Check OZ0_URL.`,
    );
  }
}

async function* readEvents(body: ReadableStream<Uint8Array>): AsyncGenerator<JobEvent[]> {
  const events: JobEvent[] = [];
  const parser = createParser({
    maxBufferSize: MAX_ANSWER_LENGTH,
    onEvent: ({ data }) => events.push(JSON.parse(data)),
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw tooLong();
    },
  });
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    parser.feed(text);
    if (events.length > 0) yield events.splice(0);
  }
}

function tooLong(): UsageError {
  return new UsageError(
    `An answer from the node is longer than ${MAX_ANSWER_LENGTH >> 20} MiB. Check OZ0_URL, or run the command on the node.`,
  );
}
