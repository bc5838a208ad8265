/** Of a request, of an answer that is not streamed, and of one event in a stream. */
export const MAX_BODY_BYTES = 64 * 1024 * 1024;

/** Of all the requests of one session that have been read and not yet forwarded. */
export const MAX_HELD_BYTES = 4 * MAX_BODY_BYTES;

/** A provider that sends nothing for so long has failed. A reasoning model can be silent for ten minutes. */
export const MAX_SILENCE_MS = 15 * 60_000;
