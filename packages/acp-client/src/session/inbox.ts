import { Fault, quote } from "../errors.ts";
import type { SessionOptions } from "../types.ts";
import type { Connection, Receiver, RequestId } from "../wire/connection.ts";
import type { OpenRequests } from "../wire/open-requests.ts";
import { fieldsOf, isString, type Fields } from "../wire/shapes.ts";
import { preparePermission } from "./permission.ts";
import { readUpdate, type Update } from "./read-update.ts";
import { offerServices } from "./services.ts";
import { Settings } from "./settings.ts";
import { ToolCalls } from "./tool-calls.ts";

interface Wire {
  connection: Connection;
  requests: OpenRequests;
  diagnose(text: string): void;
}

const settingUpdates = new Set(["current_mode_update", "config_option_update"]);

/** Routes what the agent sends to the caller's handlers. */
export class Inbox implements Receiver {
  readonly calls = new ToolCalls();
  readonly settings = new Settings();
  /** Unknown until `session/new` is answered. */
  sessionId: string | undefined;
  /** Until start-up is over, the mode is still being set. */
  starting = true;
  /** Until a loaded session's first prompt, its updates are history. */
  replaying: boolean;
  readonly #options: SessionOptions;
  readonly #wire: Wire;
  readonly #prepareService: ReturnType<typeof offerServices>;

  constructor(options: SessionOptions, wire: Wire) {
    this.sessionId = options.load;
    this.replaying = options.load !== undefined;
    this.#options = options;
    this.#wire = wire;
    this.#prepareService = offerServices(options);
  }

  notification(method: string, params: Fields, size: number): void | Promise<void> {
    if (method === "session/update") return this.#update(params, size);
    if (method === "$/cancel_request") this.#wire.requests.cancel(params.requestId as RequestId);
  }

  request(id: RequestId, method: string, params: Fields, size: number): void {
    const work =
      method === "session/request_permission"
        ? preparePermission(params, size, this.calls, this.#options)
        : this.#prepareService(method, params);
    if (!("run" in work)) return this.#wire.connection.send({ id, error: work });
    // A form may belong to a request instead of a session.
    const unscoped = method === "elicitation/create" && params.sessionId === undefined;
    if (!unscoped && this.#isForeign(params)) throw foreign(method, params);
    this.#wire.requests.serve(id, work, size);
  }

  junk(line: string): void {
    this.#wire.diagnose(`${line}\n`);
  }

  #update(params: Fields, size: number): void | Promise<void> {
    const update = fieldsOf(params.update) as Update;
    const kind = update.sessionUpdate;
    if (!isString(kind)) throw new Fault("sent a session/update that holds no update");
    if (this.#isForeign(params)) {
      if (kind.startsWith("tool_call") || settingUpdates.has(kind)) throw foreign(kind, params);
      return this.junk(`Ignored ${quote(kind)} for the unknown session ${quote(params.sessionId)}.`);
    }
    if (this.replaying && !settingUpdates.has(kind)) return;
    const event = readUpdate(update, size, this);
    if (event && !(this.starting && settingUpdates.has(kind))) return this.#options.onEvent(event);
  }

  #isForeign({ sessionId }: Fields): boolean {
    return sessionId !== this.sessionId && this.sessionId !== undefined;
  }
}

function foreign(what: string, { sessionId }: Fields): Fault {
  return new Fault(`sent ${quote(what)} for the unknown session ${quote(sessionId)}`);
}
