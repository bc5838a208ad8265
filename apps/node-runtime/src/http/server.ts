import { randomUUID } from "node:crypto";
import fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  LogController,
} from "fastify";
import { z } from "zod";
import { checkJson } from "../check-json.ts";
import { needTrust } from "../control/guests.ts";
import { API_ROOT, type Caller, type Role, routeOf } from "../control/operation.ts";
import { operations } from "../control/operations/index.ts";
import type { Observer } from "../observe/observer.ts";
import { UsageError } from "../usage-error.ts";
import type { Access, Holder } from "./access.ts";
import { Channels } from "./channels.ts";
import { addConsole, securityHeaders } from "./console.ts";
import { sendError } from "./errors.ts";
import { describeApi } from "./openapi.ts";
import { limitHeldBodies } from "./held-bodies.ts";
import { readInput } from "./read-input.ts";
import { streams } from "./streams.ts";

const BODY_LIMIT = 1 << 20;
const LARGE_BODY_LIMIT = 64 << 20;
const RECEIVE_TIMEOUT_MS = 120_000;

export interface ServerOptions {
  access: Access;
  observer: Observer;
  isDraining: () => boolean;
}

/** The HTTP front: a route for each operation and stream, and the console. */
export function createServer({ access, observer, isDraining }: ServerOptions): FastifyInstance {
  const server = fastify({
    loggerInstance: observer.logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: BODY_LIMIT,
    requestTimeout: RECEIVE_TIMEOUT_MS,
    exposeHeadRoutes: false,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 256 },
    frameworkErrors: sendError,
  });
  const channels = new Channels();
  const callers = new WeakMap<FastifyRequest, Holder>();
  // Before the body is read, so that a stranger cannot make the node take one in.
  const needs = (role: Role) => ({
    async onRequest(request: FastifyRequest) {
      callers.set(request, await access.admit(request, role));
    },
  });

  acceptOnlyJson(server);
  limitHeldBodies(server, (request) => callers.get(request)?.tenant.name);
  server.setErrorHandler(sendError);
  server.setNotFoundHandler(({ method, url }) => {
    throw new UsageError(`There is no ${method} ${url.split("?", 1)[0]}. See ${API_ROOT}/openapi.json.`, {
      code: "NotFound",
    });
  });
  server.addHook("onRequest", async (_, reply) => void reply.headers(securityHeaders));
  server.addHook("onResponse", async (request, { statusCode: status, elapsedTime: ms }) => {
    const { tenant, who } = callers.get(request) ?? {};
    const { id, method, ip, routeOptions } = request;
    observer.onRequest({
      id,
      method,
      route: routeOptions.url ?? "none",
      status,
      ms,
      ip,
      tenant: tenant?.name,
      who,
    });
  });
  server.addHook("preClose", () => channels.cutAll());

  for (const operation of Object.values(operations)) {
    const { method, path: url } = routeOf(operation);
    const schema = operation.input(z).strict();
    server.route({
      method,
      url,
      bodyLimit: operation.large ? LARGE_BODY_LIMIT : BODY_LIMIT,
      ...needs(operation.role),
      async handler(request, reply) {
        const caller = callers.get(request)!;
        const onEvents: Caller["onEvents"] = (job, events) =>
          observer.onEvents(caller.tenant.name, job, events);
        const output = await operation.run({ ...caller, onEvents }, readInput(request, schema));
        return reply.type("application/json").send(JSON.stringify(output));
      },
    });
  }

  for (const stream of Object.values(streams)) {
    const schema = stream.input(z).strict();
    server.get(routeOf(stream).path, needs(stream.role), async (request, reply) => {
      const caller = callers.get(request)!;
      const fill = await stream.open(caller, readInput(request, schema));
      await channels.serve(reply, caller, () => access.admit(request, stream.role), fill);
    });
  }

  let description: object | undefined;
  server.get(`${API_ROOT}/openapi.json`, needs("viewer"), async () => (description ??= describeApi()));
  server.get("/healthz", { exposeHeadRoute: true }, async (_, reply) =>
    isDraining() ? reply.code(503).send({ status: "draining" }) : { status: "ok" },
  );
  server.get("/metrics", needs("viewer"), async (request, reply) => {
    needTrust(callers.get(request)!, "/metrics, which covers every tenant,");
    const { contentType, text } = await observer.readMetrics({ streams: channels.size });
    return reply.type(contentType).send(text);
  });
  addConsole(server);
  return server;
}

// Many clients name the type even when they send no body.
function acceptOnlyJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser("error", "error");
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>(
    "application/json",
    { parseAs: "string" },
    (request: FastifyRequest, body: string) =>
      new Promise((resolve, reject) => {
        void parse(request, checkJson(body) || "{}", (error, json) =>
          error ? reject(error) : resolve(json),
        );
      }),
  );
}
