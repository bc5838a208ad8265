import type { Readable } from "node:stream";
import { type AnyMessage, ndJsonStream, type Stream } from "@agentclientprotocol/sdk";
import { InvalidInputError } from "./errors.ts";
import type { Handshake } from "./handshake.ts";
import type { Outbox } from "./outbox.ts";

const maxUnreadLength = 128 * 2 ** 20;

/** The SDK's view of the connection. It shares the outbox with the updates, so that the two stay in order. */
export function messageStream(input: Readable, outbox: Outbox, handshake: Handshake): Stream {
  const framingErrors = new WritableStream<Uint8Array>({
    write: (line) => outbox.write(JSON.parse(Buffer.from(line).toString())),
  });
  let { answeredId } = handshake;
  return {
    readable: ndJsonStream(framingErrors, byteStream(input, outbox, handshake.firstBytes)).readable,
    writable: new WritableStream<AnyMessage>({
      write(message) {
        if ("result" in message && message.id === answeredId) answeredId = undefined;
        else outbox.write(message);
      },
    }),
  };
}

function byteStream(input: Readable, outbox: Outbox, firstBytes: Buffer): ReadableStream<Uint8Array> {
  const rest = input[Symbol.asyncIterator]();
  return new ReadableStream({
    start: (controller) => controller.enqueue(firstBytes),
    async pull(controller) {
      if (outbox.unreadLength > maxUnreadLength) {
        input.destroy();
        throw new InvalidInputError(
          `The editor keeps sending while over ${maxUnreadLength / 2 ** 20} MiB of answers are unread. See its log.`,
        );
      }
      // A broken input is an editor that has gone away.
      const { done, value } = await rest.next().catch(() => ({ done: true, value: undefined }));
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void input.destroy(),
  });
}
