export interface Outline {
  /** Where each member of the outermost object has its value, by the member's name as written, in quotes. */
  readonly members: readonly Member[];
  /** Names at every depth, repeats included. */
  readonly names: number;
  readonly values: number;
  readonly depth: number;
}

export interface Member {
  readonly quotedName: string;
  readonly start: number;
  readonly end: number;
}

const [QUOTE, BACKSLASH, COLON, COMMA] = [0x22, 0x5c, 0x3a, 0x2c];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [0x7b, 0x7d, 0x5b, 0x5d];

/**
 * Measures JSON without building it, so that a request can be refused before it costs memory, and edited without
 * touching its other bytes. It stops once past `maxValues`. For text that is not JSON the result means nothing.
 */
export function outlineJson(text: string, maxValues = Infinity): Outline {
  const members: Member[] = [];
  let [names, values, level, depth] = [0, 0, 0, 0];
  let [stringStart, stringEnd, start, quotedName] = [0, 0, -1, ""];
  for (let at = 0; at < text.length && values <= maxValues; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      stringStart = at;
      at = stringEnd = findClosingQuote(text, at);
    } else if (code === COLON) {
      names++;
      if (level !== 1) continue;
      quotedName = text.slice(stringStart, stringEnd + 1);
      start = at + 1;
    } else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
      values++;
      depth = Math.max(depth, ++level);
    } else if (code === COMMA || code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
      if (level === 1 && start >= 0) {
        members.push({ quotedName, start, end: at });
        start = -1;
      }
      if (code === COMMA) values++;
      else level--;
    }
  }
  return { members, names, values, depth };
}

function findClosingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}
