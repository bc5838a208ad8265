import { isAbsolute, resolve } from "node:path";
import type { Readable } from "node:stream";
import { agent, type McpServer, MessageTooLargeError, RequestError } from "@agentclientprotocol/sdk";
import type { Backend, SessionSetup } from "./backend.ts";
import type { Link } from "./editor.ts";
import { codeOf, InvalidInputError, messageOf } from "./errors.ts";
import { describeAgent, type Handshake } from "./handshake.ts";
import { messageStream } from "./message-stream.ts";
import { chooseMode, modeOption, setModeOption } from "./modes.ts";
import type { Outbox } from "./outbox.ts";
import { Sessions } from "./sessions.ts";

/** Routes ACP's methods to the backend until the editor goes away. */
export async function connectAgent(
  backend: Backend,
  input: Readable,
  outbox: Outbox,
  handshake: Handshake,
): Promise<void> {
  const app = agent({ name: backend.info.name })
    .onRequest("initialize", ({ params }) => {
      link.capabilities = params.clientCapabilities ?? {};
      return describeAgent(backend);
    })
    .onRequest("authenticate", () => ({}))
    .onRequest("session/new", ({ params }) =>
      answer(async () => sessions.add(await sessions.create(() => backend.newSession(sessionSetup(params))))),
    )
    .onRequest("session/prompt", ({ params, signal }) =>
      answer(async () => ({ stopReason: await sessions.prompt(params.sessionId, params.prompt, signal) })),
    )
    .onNotification("session/cancel", ({ params }) => sessions.cancel(params.sessionId))
    .onRequest("session/close", ({ params }) => answer(() => sessions.close(params.sessionId)))
    .onRequest("session/set_mode", ({ params: { sessionId, modeId } }) =>
      answer(() => {
        const configOptions = [modeOption(chooseMode(sessions.get(sessionId), modeId))];
        outbox.update(sessionId, { sessionUpdate: "config_option_update", configOptions });
      }),
    )
    .onRequest("session/set_config_option", ({ params: { sessionId, configId, value } }) =>
      answer(() => {
        const modes = setModeOption(sessions.get(sessionId), configId, value);
        outbox.update(sessionId, {
          sessionUpdate: "current_mode_update",
          currentModeId: modes.currentModeId,
        });
        return { configOptions: [modeOption(modes)] };
      }),
    );

  const load = backend.loadSession?.bind(backend);
  if (load) {
    const reopen = (params: SetupParams & { sessionId: string }, replay: boolean) =>
      answer(() => {
        const setup = sessionSetup(params);
        return sessions.reopen(params.sessionId, () => load(params.sessionId, setup), replay);
      });
    app.onRequest("session/load", ({ params }) => reopen(params, true));
    app.onRequest("session/resume", ({ params }) => reopen(params, false));
  }

  const list = backend.listSessions?.bind(backend);
  if (list) {
    app.onRequest("session/list", ({ params: { cwd, cursor } }) =>
      answer(() => list({ cwd: cwd == null ? undefined : absolute(cwd), cursor: cursor ?? undefined })),
    );
  }

  const connection = app.connect(messageStream(input, outbox, handshake));
  const link: Link = { outbox, client: connection.client, closed: connection.signal, capabilities: {} };
  const sessions = new Sessions(link);
  await connection.closed;
  await sessions.closeAll();
  const { reason } = connection.signal;
  if (reason instanceof InvalidInputError) throw reason;
  if (!(reason instanceof MessageTooLargeError)) return;
  throw new InvalidInputError(
    `A message from the editor is longer than ${reason.maxMessageBytes / 2 ** 20} MiB. Attach less, and start the agent again.`,
  );
}

type SetupParams = { cwd: string; mcpServers?: McpServer[] };

function sessionSetup({ cwd, mcpServers = [] }: SetupParams): SessionSetup {
  return { cwd: absolute(cwd), mcpServers };
}

function absolute(cwd: string): string {
  if (isAbsolute(cwd)) return resolve(cwd);
  throw new InvalidInputError(`cwd must be an absolute path, but it is ${JSON.stringify(cwd)}.`);
}

// The SDK would bury the cause in `data`, under the message "Internal error", which is all that editors show.
async function answer<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new RequestError(codeOf(error), messageOf(error));
  }
}
