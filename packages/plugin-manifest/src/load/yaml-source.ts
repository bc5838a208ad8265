import { isScalar, Lexer, LineCounter, parseAllDocuments, type Scalar, type YAMLError } from "yaml";
import { hasErrors, type Place, type Problem } from "../light/problem.ts";
import { buildTree, childOf, quoteHint, tooDeep, tooMany, type Tree } from "./yaml-tree.ts";

const maxTokens = 200_000;

export type Path = readonly PropertyKey[];

/** One YAML file. It adds what is wrong with it to `problems`. */
export class YamlSource {
  /** Undefined when the file is not YAML that can be read. */
  readonly tree: Tree | undefined;
  readonly #file: string;
  readonly #text: string;
  readonly #problems: Problem[];
  readonly #lines = new LineCounter();

  constructor(file: string, text: string, problems: Problem[]) {
    this.#file = file;
    this.#text = text;
    this.#problems = problems;
    const before = problems.length;
    const tree = this.#parse();
    this.tree = hasErrors(problems.slice(before)) ? undefined : tree;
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

  report(place: Place, message: string, severity: Problem["severity"] = "error"): void {
    this.#problems.push({ ...place, severity, message });
  }

  #place(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.#file, line: Math.max(line, 1), column: Math.max(col, 1) };
  }

  #parse(): Tree | undefined {
    if (hasTooManyTokens(this.#text)) return this.#refuse(0, tooMany);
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
    if (!root) return { offset: 0, value: new Map() };
    return buildTree(root, this.#refuse.bind(this), this.#checkBareText.bind(this));
  }

  /** Text without quotes that is valid YAML, and seldom means what YAML makes of it. */
  #checkBareText({ source, range: [start, end] }: Scalar.Parsed): void {
    if (/^[“”„‘’].*[“”‘’]$/s.test(source))
      this.#refuse(start, 'These curly quotes would be part of the text. Type plain "quotes".');
    if (/^ #[^\s#]/.test(this.#text.slice(end, end + 3))) {
      const advice = 'Put all the text in "quotes", or a space after the # of a comment.';
      this.report(this.#place(end + 1), `YAML drops the line from this # on. ${advice}`, "warning");
    }
  }

  #explain({ code, message, pos }: YAMLError): string {
    const start = this.#text.lastIndexOf("\n", pos[0] - 1) + 1;
    const [line = ""] = this.#text.slice(start, pos[0] + 200).split("\n");
    if (code === "TAB_AS_INDENT" || /^ *\t/.test(line))
      return "YAML is indented with spaces, and this line has a tab. Replace the tabs with spaces.";
    if (line.startsWith("```"))
      return "This line is a Markdown fence, which is not YAML. Remove it and the closing one.";
    if (line.includes("\u00a0"))
      return "This line holds a no-break space, as text from a web page does. Type a plain space there.";
    if (/^(<{7}|={7}|>{7})/.test(line)) return "This line marks a merge conflict. Resolve it.";
    if (/^[ -]*\w+:[^\s:]+$/.test(line)) return "A key needs a space after its colon. Add one.";
    if (code === "RESOURCE_EXHAUSTION") return tooDeep;
    const needsQuotes = /[[{,]\s*[^\s"']*[$.]\{|: [^"'[{]*: |[[,:-]\s*[*@`!]/.test(line);
    return `This is not valid YAML: ${message.slice(0, 200)}.${needsQuotes ? ` ${quoteHint}` : ""}`;
  }

  #refuse(offset: number, message: string): undefined {
    this.report(this.#place(offset), message);
    return undefined;
  }
}

// The parser takes about a kilobyte a token, and the lexer alone next to nothing.
function hasTooManyTokens(text: string): boolean {
  if (text.length * 2 < maxTokens) return false;
  let count = 0;
  for (const _ of new Lexer().lex(text)) if (++count > maxTokens) return true;
  return false;
}
