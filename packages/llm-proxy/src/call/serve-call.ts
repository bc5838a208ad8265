import type { Route } from "../formats/format.ts";
import type { ModelRequest } from "../formats/model-request.ts";
import { patchJson } from "../json/edit.ts";
import { parseRequest } from "../json/parse-request.ts";
import { asObjects } from "../json/values.ts";
import type { Charge } from "../ledger.ts";
import { billAnswer } from "../metering/bill-answer.ts";
import { Meter } from "../metering/meter.ts";
import { redactText } from "../upstream/redactor.ts";
import type { Call } from "./call.ts";
import { checkRequest } from "./check-request.ts";
import { describeFailure } from "./describe-failure.ts";
import { readBody } from "./read-body.ts";
import { Rejection, sendRejection } from "./rejection.ts";
import { Relay } from "./relay.ts";
import { reserveRoom, type Room } from "./reserve-room.ts";

interface ForwardedCall {
  readonly sentAt: number;
  readonly request: ModelRequest;
  readonly room: Room;
  readonly meter: Meter;
  readonly relay: Relay;
  readonly noteCharge: (charge: Charge | undefined) => void;
}

/** Answers one request, whatever happens. Never rejects. */
export async function serveCall(call: Call): Promise<void> {
  const { session, response } = call;
  const { method = "", url = "" } = call.request;
  const [path = "", query = ""] = url.split("?", 2);
  const route = session.format.route(method, path);
  try {
    if (!route) {
      throw new Rejection(
        "route",
        `${method} ${path.slice(0, 200)} is not a model route of ${session.options.format}.`,
      );
    }
    if (route.kind === "generate") await settleCall(call, await forwardModelCall(call, route, query));
    else await passFreeCall(call, route, query);
  } catch (error) {
    const rejection = error instanceof Rejection ? error : (call.abortedBy ?? internalRejection(call, error));
    call.releaseHeld();
    if (rejection.event) {
      if (route?.kind === "generate") session.noteEnding(call, rejection.event);
      await session.report(rejection.event);
    }
    sendRejection(response, session.format, rejection);
  }
}

/** Apart from `settleCall`, so that the request's body can be freed while the answer streams. */
async function forwardModelCall(call: Call, route: Route, query: string): Promise<ForwardedCall> {
  const { format, options, recent } = call.session;
  const body = parseRequest(await readBody(call));
  const request = format.readRequest(body.json, route);
  call.isSide = request.model !== options.model && asObjects(body.json.tools).length === 0;
  checkRequest(call.session, request);
  const room = await reserveRoom(call, route, body, request);

  const meter = new Meter(format);
  const relay = new Relay(call, meter, request.stream);
  const patch = format.patchRequest(body.json, room.loweredLimit, options.provider);
  const sentAt = performance.now();
  await dispatch(call, relay, route, query, patch ? patchJson(body, patch) : [body.bytes]);
  return { request, room, meter, relay, sentAt, noteCharge: recent.note(request.model, body) };
}

async function settleCall(call: Call, forwarded: ForwardedCall): Promise<void> {
  const { request, room, meter, relay, sentAt, noteCharge } = forwarded;
  const { session } = call;
  const { provider, onEvent } = session.options;
  await relay.concluded;
  const durationMs = Math.round(performance.now() - sentAt);
  const { abortedBy } = call;
  const failure = abortedBy ? undefined : describeFailure(session, relay, meter.answer);

  // An error status costs nothing. A request that was sent and never answered may have run.
  const billed = relay.status === undefined ? relay.sent : relay.succeeded;
  const charges = billed
    ? await billAnswer({ provider, format: session.format, request, ...room }, meter)
    : [];
  noteCharge(request.skipsInput || meter.answer.extras?.length ? undefined : charges[0]);
  await session.ledger.settle(room.reservation, charges);
  const { inputTokens = 0, outputTokens = 0 } = charges[0] ?? {};
  meter.answer.ids?.forEach((id, index) => session.own(id, outputTokens + (index === 0 ? inputTokens : 0)));
  const cutShort = outputTokens >= (room.loweredLimit ?? Infinity) * request.choices;
  for (const charge of charges) await onEvent?.({ type: "charge", ...charge, cutShort, durationMs });

  if (call.abortedBy?.event ?? abortedBy) throw call.abortedBy;
  if (failure && relay.error && !relay.streaming)
    throw new Rejection("unreachable", failure.message, failure);
  session.noteEnding(call, failure);
  if (failure) await session.report(failure);
  relay.release();
}

async function passFreeCall(call: Call, route: Route, query: string): Promise<void> {
  const { session } = call;
  const body = route.kind === "count" ? parseRequest(await readBody(call)) : undefined;
  if (body) checkRequest(session, session.format.readRequest(body.json, route));
  const relay = new Relay(call);
  await dispatch(call, relay, route, query, body && [body.bytes]);
  await relay.concluded;
  if (relay.error)
    throw call.abortedBy ?? new Rejection("unreachable", describeFailure(session, relay, {})!.message);
  relay.release();
}

/** Whatever goes wrong ends the relay, so that the call is still settled. */
async function dispatch(
  call: Call,
  relay: Relay,
  route: Route,
  query: string,
  body?: Buffer[],
): Promise<void> {
  const { upstream } = call.session;
  try {
    const dispatcher = await upstream.dispatcher();
    if (call.abortedBy) throw call.abortedBy;
    dispatcher.dispatch(upstream.address(route.path, query, call.request.headers, body), relay);
  } catch (error) {
    relay.onResponseError(undefined, error as Error);
  }
  call.releaseHeld();
}

function internalRejection({ session }: Call, error: unknown): Rejection {
  const message = `The model proxy failed: ${redactText(String(error), session.upstream.secrets)}`;
  // The cause may name files or hosts, which are not the agent's business.
  return new Rejection("internal", "The model proxy failed.", {
    type: "failure",
    cause: "internal",
    message,
  });
}
