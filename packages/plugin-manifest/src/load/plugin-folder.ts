import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Place, Problem } from "../light/problem.ts";
import { checkStartable } from "./check-startable.ts";
import { didYouMean } from "./did-you-mean.ts";
import { explainFailure, readText, resolveInside, UnreadableFile } from "./read-text.ts";
import { YamlSource } from "./yaml-source.ts";

const maxFiles = 10_000;
const maxMebibytes = 64;

/** Reads a plugin's files, never one outside it, and notes a problem for each that it cannot read. */
export class PluginFolder {
  readonly problems: Problem[] = [];
  readonly #folder: string;
  #root: string | undefined;
  #read = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** `namedAt` is where the plugin names the file; a problem is reported there. */
  readText(path: string, namedAt?: Place): string | undefined {
    return this.#open(path, namedAt, (real) => {
      if (this.#read > maxMebibytes * 2 ** 20)
        throw new UnreadableFile(`takes the plugin past ${maxMebibytes} MiB of text. Split the plugin up.`);
      const text = readText(real);
      this.#read += text.length;
      return text;
    });
  }

  readYaml(path: string, namedAt?: Place): YamlSource | undefined {
    const text = this.readText(path, namedAt);
    return text === undefined ? undefined : new YamlSource(join(this.#folder, path), text, this.problems);
  }

  /** Notes a problem unless the plugin holds this path. */
  require(path: string, namedAt: Place, as?: "file" | "program"): void {
    this.#open(path, namedAt, (real) => {
      if (as && !statSync(real).isFile()) throw new UnreadableFile("is not a regular file.");
      if (as === "program") checkStartable(real);
    });
  }

  /** The names in a subfolder, sorted, without the hidden ones that editors and archivers leave. */
  list(path: string): string[] | undefined {
    return this.#open(path, undefined, (real) => {
      const names = explainFailure(() => readdirSync(real)).filter((name) => !name.startsWith("."));
      if (names.length > maxFiles)
        throw new UnreadableFile(`holds more than ${maxFiles} files. Split the plugin up.`);
      return names.sort();
    });
  }

  report(path: string, message: string, severity: Problem["severity"] = "error"): void {
    this.problems.push({ file: join(this.#folder, path), line: 1, column: 1, severity, message });
  }

  #open<T>(path: string, namedAt: Place | undefined, read: (real: string) => T): T | undefined {
    try {
      return read(this.#resolve(path));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      if (!namedAt) this.report(path, `This ${path === "" ? "folder" : "file"} ${error.message}`);
      else
        this.problems.push({
          ...namedAt,
          severity: "error",
          message: `${JSON.stringify(path)} ${error.message}${this.#suggest(path)}`,
        });
      return undefined;
    }
  }

  #resolve(path: string): string {
    this.#root ??= explainFailure(() => realpathSync.native(this.#folder));
    return resolveInside(this.#root, path);
  }

  #suggest(path: string): string {
    // Each search reads a folder, so thousands of them would take quadratic time.
    if (this.problems.length > 100) return "";
    const parent = posix.dirname(path);
    try {
      const siblings = readdirSync(this.#resolve(parent)).map((name) => posix.join(parent, name));
      return siblings.includes(posix.normalize(path)) ? "" : didYouMean(path, siblings);
    } catch {
      return " Paths start at the plugin's folder.";
    }
  }
}
