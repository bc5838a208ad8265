import type * as acp from "@agentclientprotocol/sdk";
import { rpcCodes, type RpcError } from "../errors.ts";
import type { Handlers } from "../types.ts";
import type { Reply } from "../wire/connection.ts";
import type { Work } from "../wire/open-requests.ts";
import { fieldsOf, hasStrings, isCount, isListOf, isString, type Fields } from "../wire/shapes.ts";

type Check = (value: unknown) => boolean;
type ClientMethod = (typeof acp.CLIENT_METHODS)[keyof typeof acp.CLIENT_METHODS];

interface Service {
  handle: ((request: never, signal: AbortSignal) => unknown) | undefined;
  fields: Record<string, Check>;
  cancelled?: Reply;
  outlivesTurn?: boolean;
}

const optional = (check: Check) => (value: unknown) => value == null || check(value);
const cancelled: Reply = { error: { code: rpcCodes.cancelled, message: "Request cancelled" } };

/** Returns a function that prepares a file, terminal or form request, or says why it is refused. */
export function offerServices({ readTextFile, writeTextFile, terminal, onForm }: Handlers) {
  const onTerminal = (name: "output" | "waitForExit" | "kill" | "release"): Service => ({
    handle: terminal?.[name].bind(terminal),
    fields: { terminalId: isString },
    outlivesTurn: name !== "waitForExit",
  });
  const services = new Map<string, Service>(
    Object.entries<Service>({
      "fs/read_text_file": {
        handle: readTextFile,
        fields: { path: isString, line: optional(isCount), limit: optional(isCount) },
      },
      "fs/write_text_file": { handle: writeTextFile, fields: { path: isString, content: isString } },
      "terminal/create": {
        handle: terminal?.create.bind(terminal),
        fields: {
          command: isString,
          args: optional((args) => isListOf(args, isString)),
          env: optional((env) => isListOf(env, hasStrings("name", "value"))),
          cwd: optional(isString),
          outputByteLimit: optional(isCount),
        },
      },
      "terminal/output": onTerminal("output"),
      "terminal/wait_for_exit": onTerminal("waitForExit"),
      "terminal/kill": onTerminal("kill"),
      "terminal/release": onTerminal("release"),
      "elicitation/create": {
        handle: onForm && ((request, signal) => askForm(request, signal, onForm)),
        fields: { message: isString, mode: (mode) => mode === "form" || mode === "url" },
        cancelled: { result: { action: "cancel" } },
      },
    } satisfies Partial<Record<ClientMethod, Service>>),
  );

  return (method: string, params: Fields): Work | RpcError => {
    const service = services.get(method);
    if (!service?.handle) return { code: rpcCodes.methodNotFound, message: `Method not found: ${method}` };
    for (const [name, fits] of Object.entries(service.fields)) {
      if (!fits(params[name])) return { code: rpcCodes.invalidParams, message: `Invalid params: ${name}` };
      if (params[name] === null) delete params[name];
    }
    const { handle, outlivesTurn } = service;
    return {
      cancelled: service.cancelled ?? cancelled,
      outlivesTurn,
      async run({ signal }) {
        try {
          signal.throwIfAborted();
          return { result: (await handle(params as never, signal)) ?? {} };
        } catch (error) {
          return { error: toRpcError(error) };
        }
      },
    };
  };
}

// Loading the SDK's schemas takes longer than the rest of a short session, so only a form pays for it.
async function askForm(
  request: acp.CreateElicitationRequest,
  signal: AbortSignal,
  onForm: NonNullable<Handlers["onForm"]>,
) {
  if (request.mode === "url") return { action: "decline" };
  const { CreateElicitationRequest, RequestError } = await import("@agentclientprotocol/sdk");
  if (!CreateElicitationRequest.isForm(request))
    throw RequestError.invalidParams(undefined, "requestedSchema");
  signal.throwIfAborted();
  return onForm(request, signal);
}

function toRpcError(error: unknown): RpcError {
  const { code, message } = fieldsOf(error);
  const fallback = code === "ENOENT" ? rpcCodes.notFound : rpcCodes.internal;
  return {
    code: typeof code === "number" ? code : fallback,
    message: isString(message) ? message : String(error),
  };
}
