import type { Readable } from "node:stream";
import { createParser } from "eventsource-parser";
import type { Editor } from "../backend.ts";
import { type AgUiEvent, asString } from "./events.ts";

const maxEventLength = 16 * 1024 * 1024;

/**
 * Reads one run's event stream to its end, since events may follow `RUN_FINISHED`, and no faster than the
 * editor reads. Resolves to the `RUN_FINISHED` event; rejects after `RUN_ERROR` or when the stream was cut.
 */
export async function readRun(
  body: Readable,
  editor: Pick<Editor, "ready">,
  onEvent: (event: AgUiEvent) => Promise<void> | void,
): Promise<AgUiEvent> {
  let finished: AgUiEvent | undefined;
  let failure: string | undefined;
  const frames: string[] = [];
  const parser = createParser({
    maxBufferSize: maxEventLength,
    onEvent: ({ data }) => frames.push(data),
    onError({ type }) {
      if (type === "max-buffer-size-exceeded")
        throw new Error(
          `The backend sent an event of more than ${maxEventLength / 2 ** 20} MiB. See its log.`,
        );
    },
  });

  for await (const text of readUntilBroken(body)) {
    parser.feed(text);
    for (const frame of frames.splice(0)) {
      if (frame === "[DONE]" || frame === "") continue;
      const event = parseEvent(frame);
      if (event.type === "RUN_FINISHED") finished = event;
      else if (event.type === "RUN_ERROR") failure ??= asString(event.message) || "The run failed.";
      const handling = onEvent(event);
      if (handling) await handling;
    }
    await editor.ready();
  }

  if (failure !== undefined) throw new Error(failure);
  if (finished) return finished;
  throw new Error(
    "The backend's stream was cut before the turn finished. See its log, then send the prompt again.",
  );
}

// A broken connection says no more than a closed one: the events tell whether the run was over.
async function* readUntilBroken(body: Readable): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    for await (const bytes of body) yield decoder.decode(bytes, { stream: true });
  } catch {}
}

function parseEvent(frame: string): AgUiEvent {
  try {
    const event: AgUiEvent = JSON.parse(frame);
    if (typeof event.type === "string") return event;
  } catch {}
  throw new Error(`The backend sent something that is not an AG-UI event: ${frame.slice(0, 200)}`);
}
