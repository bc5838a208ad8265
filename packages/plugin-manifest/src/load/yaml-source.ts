import {
  type Alias,
  isAlias,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseAllDocuments,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import type { Place, Problem } from "../light/problem.ts";

const maxDepth = 32;
const maxExpandedSize = 2 * 2 ** 20;

export type Path = readonly PropertyKey[];

/** A YAML value with where it stands. Aliases are expanded, so no two places share one. */
export interface Tree {
  offset: number;
  keyOffset?: number;
  value: string | number | boolean | null | Tree[] | Map<string, Tree>;
  /** A scalar as it was typed: `1.10`, where its value is 1.1. */
  typed?: string;
  /** Something in error was taken out of it. */
  wasCut?: boolean;
}

/** One YAML file. It adds what is wrong with it to `problems`. */
export class YamlSource {
  /** Undefined when the file is not YAML that can be read. */
  readonly tree: Tree | undefined;
  readonly #file: string;
  readonly #text: string;
  readonly #problems: Problem[];
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #targets = new Map<Alias, ParsedNode | undefined>();
  #size = 0;

  constructor(file: string, text: string, problems: Problem[]) {
    this.#file = file;
    this.#text = text;
    this.#problems = problems;
    const before = problems.length;
    const tree = this.#parse();
    this.tree = problems.length === before ? tree : undefined;
  }

  find(path: Path): Tree | undefined {
    return path.reduce((tree, step) => tree && childOf(tree, step), this.tree);
  }

  /**
   * Where the value at `path` stands, or the nearest thing around it. `pinpoint` moves on to that text
   * within the value.
   */
  locate(path: Path, pinpoint?: string): Place {
    const tree = this.find(path);
    if (!tree) return path.length > 0 ? this.locateKey(path.slice(0, -1)) : this.#place(0);
    if (typeof tree.value === "object") return this.locateKey(path);
    return this.#place(Math.max(tree.offset, pinpoint ? this.#text.indexOf(pinpoint, tree.offset) : 0));
  }

  locateKey(path: Path): Place {
    const tree = this.find(path);
    return tree ? this.#place(tree.keyOffset ?? tree.offset) : this.locate(path);
  }

  report(place: Place, message: string): void {
    this.#problems.push({ ...place, severity: "error", message });
  }

  #place(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.#file, line: Math.max(line, 1), column: Math.max(col, 1) };
  }

  #parse(): Tree | undefined {
    // The library's own check for repeated keys takes quadratic time.
    const options = {
      lineCounter: this.#lines,
      prettyErrors: false,
      uniqueKeys: false,
      schema: "core",
      resolveKnownTags: false,
    };
    const documents = parseAllDocuments(this.#text, options);
    const errors = documents.flatMap((document) => [...document.errors, ...document.warnings]);
    if (errors.length > 0) {
      // One slip sets off more errors after it, so only the first is worth reading.
      const first = errors.reduce((a, b) => (b.pos[0] < a.pos[0] ? b : a));
      return this.#refuse(first.pos[0], this.#explain(first));
    }
    const [root, extra] = documents.flatMap(({ contents }) =>
      !contents || (isScalar(contents) && contents.value === null) ? [] : [contents],
    );
    if (extra)
      return this.#refuse(extra.range[0], "A second YAML document starts here. Give it a file of its own.");
    return root ? this.#convert(root, 0, false) : { offset: 0, value: new Map() };
  }

  #explain({ code, message, pos }: YAMLError): string {
    const start = this.#text.lastIndexOf("\n", pos[0] - 1) + 1;
    const [line = ""] = this.#text.slice(start, pos[0] + 200).split("\n");
    if (code === "TAB_AS_INDENT" || /^ *\t/.test(line))
      return "YAML is indented with spaces, and this line has a tab. Replace the tabs with spaces.";
    if (code === "RESOURCE_EXHAUSTION") return tooDeep;
    const needsQuotes = /[[{,]\s*[^\s"']*\$\{|: [^"'[{]*: |[[,:-]\s*[*@`!]/.test(line);
    return `This is not valid YAML: ${message.slice(0, 200)}.${needsQuotes ? ` ${quoteHint}` : ""}`;
  }

  #refuse(offset: number, message: string): undefined {
    this.report(this.#place(offset), message);
    return undefined;
  }

  /** Gives undefined once a limit is passed, which ends the whole walk. */
  #convert(node: ParsedNode, depth: number, isCopy: boolean): Tree | undefined {
    const offset = node.range[0];
    this.#size += isScalar(node) ? node.source.length + 4 : 4;
    if (depth > maxDepth) return this.#refuse(offset, tooDeep);
    if (this.#size > maxExpandedSize)
      return this.#refuse(offset, "The aliases in this file expand to more than 2 MiB. Use fewer.");

    if (isAlias(node)) {
      if (!isCopy) this.#targets.set(node, this.#anchors.get(node.source));
      const target = this.#targets.get(node);
      if (target) return this.#convert(target, depth, true);
      if (!isCopy)
        this.#refuse(
          offset,
          `*${node.source} reads as a YAML alias, and no anchor has that name. ${quoteHint}`,
        );
      return { offset, value: null };
    }
    if (node.anchor && !isCopy) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) {
      const isJson = typeof node.value !== "number" || Number.isFinite(node.value);
      return { offset, value: isJson ? (node.value as Tree["value"]) : node.source, typed: node.source };
    }
    if (!isSeq(node)) return this.#convertMap(node, depth, isCopy);
    const items: Tree[] = [];
    for (const item of node.items) {
      const tree = this.#convert(item, depth + 1, isCopy);
      if (!tree) return undefined;
      items.push(tree);
    }
    return { offset, value: items };
  }

  #convertMap(node: YAMLMap.Parsed, depth: number, isCopy: boolean): Tree | undefined {
    const entries = new Map<string, Tree>();
    const merged: Tree[] = [];
    for (const { key, value } of node.items) {
      const keyOffset = key.range[0];
      if (!isScalar(key) || key.source === "__proto__")
        return this.#refuse(keyOffset, "This cannot be a key. Use plain text.");
      this.#size += key.source.length;
      const tree = value
        ? this.#convert(value, depth + 1, isCopy)
        : { offset: keyOffset, value: null, typed: "" };
      if (!tree) return undefined;
      if (key.source === "<<") merged.push(...(Array.isArray(tree.value) ? tree.value : [tree]));
      else if (!entries.has(key.source)) entries.set(key.source, { ...tree, keyOffset });
      else if (!isCopy)
        this.#refuse(
          keyOffset,
          `The key ${JSON.stringify(key.source)} stands twice. Join the two or remove one.`,
        );
    }
    for (const { offset, value } of merged) {
      if (!(value instanceof Map)) return this.#refuse(offset, "<< merges only mappings.");
      for (const [key, tree] of value) if (!entries.has(key)) entries.set(key, tree);
    }
    return { offset: node.range[0], value: entries };
  }
}

const tooDeep = `This is nested more than ${maxDepth} levels deep, or an alias holds itself. Flatten it.`;
const quoteHint = 'Put text in "quotes" when it starts with * or holds ": " or ${…}.';

export function plainValue({ value }: Tree): unknown {
  if (value instanceof Map)
    return Object.fromEntries(Array.from(value, ([key, tree]) => [key, plainValue(tree)]));
  return Array.isArray(value) ? value.map(plainValue) : value;
}

function childOf({ value }: Tree, step: PropertyKey): Tree | undefined {
  if (value instanceof Map) return value.get(String(step));
  return Array.isArray(value) ? value[Number(step)] : undefined;
}
