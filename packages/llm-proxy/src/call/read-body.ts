import { MAX_BODY_BYTES, MAX_HELD_BYTES } from "../limits.ts";
import type { Call } from "./call.ts";
import { Rejection } from "./rejection.ts";

export function readBody(call: Call): Promise<Buffer> {
  const { request, session } = call;
  const { "content-length": declared, "content-encoding": encoding = "identity" } = request.headers;
  if (Number(declared) > MAX_BODY_BYTES) throw tooLarge();
  if (encoding !== "identity") throw new Rejection("malformed", "The request body must not be compressed.");

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // The listeners go, as they would keep the body in memory for as long as the answer streams.
    const stop = () => request.off("data", onData).off("end", onEnd);
    const fail = (rejection: Rejection) => {
      // The rest is read and dropped, or a client that is still sending would never see the answer.
      stop().resume();
      reject(rejection);
    };
    const onData = (chunk: Buffer) => {
      chunks.push(chunk);
      call.hold(chunk.length);
      if ((size += chunk.length) > MAX_BODY_BYTES) fail(tooLarge());
      else if (session.heldBytes > MAX_HELD_BYTES) {
        fail(
          new Rejection(
            "busy",
            `Over ${MAX_HELD_BYTES / 2 ** 20} MiB of this session's requests are waiting. Try again.`,
          ),
        );
      }
    };
    const onEnd = () => {
      stop();
      call.onAbort = undefined;
      resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks, size));
    };
    call.onAbort = fail;
    request.on("data", onData).on("end", onEnd);
  });
}

function tooLarge(): Rejection {
  return new Rejection("too-large", `A request may be ${MAX_BODY_BYTES / 2 ** 20} MiB at most. Send less.`);
}
