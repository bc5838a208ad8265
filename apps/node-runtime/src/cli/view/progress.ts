import { oneLine } from "@oz0/printable";

const LOG_EVERY_MS = 5000;

/** One line on stderr that is rewritten in place at a terminal, and repeated now and then in a log. */
export function showProgress(): { update(message: string): void; clear(): void } {
  const { stderr } = process;
  let shownAt: number | undefined;
  return {
    update(message) {
      if (stderr.isTTY) stderr.write(`\r\x1b[K${oneLine(message, (stderr.columns || 80) - 1)}`);
      else if (shownAt === undefined || performance.now() - shownAt > LOG_EVERY_MS)
        stderr.write(`${oneLine(message)}\n`);
      else return;
      shownAt = performance.now();
    },
    clear() {
      if (shownAt !== undefined && stderr.isTTY) stderr.write("\r\x1b[K");
      shownAt = undefined;
    },
  };
}
