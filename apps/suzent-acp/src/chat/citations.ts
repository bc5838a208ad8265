import * as z from "zod/v4";
import { optionalText } from "../api/schemas.ts";

const sourceList = z.array(z.object({ id: z.string(), title: optionalText, url: optionalText })).catch([]);

// `[[cite:t0_src_1,t0_src_2]]`, or the same between private-use characters.
const marker = /(?:\[\[cite:|\ue200cite\ue202)([\w, \ue202]{1,200})(?:\]\]|\ue201)/g;
const startOfMarker = /(?:\[(?:\[(?:c|ci|cit|cite|cite:[\w, ]{0,200}\]?)?)?|\ue200[\w, \ue202]{0,205})$/;

/** Turns the citation markers in the agent's text, which only Suzent's own app can show, into links. */
export class Citations {
  readonly #links = new Map<string, string>();
  #held = "";

  addSources(sources: unknown): void {
    for (const { id, title, url } of sourceList.parse(sources)) {
      const name = (title || url || id).replaceAll(/\s+/g, " ").replaceAll(/[\\[\]<>`*_]/g, "\\$&");
      const target = url && /^https?:/.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
      this.#links.set(id, target ? `[${name}](<${target}>)` : name);
    }
  }

  resolve(text: string): string {
    return text.replaceAll(marker, (whole, ids: string) => {
      const links = ids.split(/[, \ue202]+/).flatMap((id) => this.#links.get(id) ?? []);
      return links.length > 0 ? `(${links.join(", ")})` : whole;
    });
  }

  /** Resolves streamed text, holding back what may turn out to be a marker. */
  push(delta: string): string {
    if (this.#links.size === 0) return delta;
    const text = this.#held + delta;
    this.#held = startOfMarker.exec(text)?.[0] ?? "";
    return this.resolve(text.slice(0, text.length - this.#held.length));
  }

  flush(): string {
    const held = this.#held;
    this.#held = "";
    return held;
  }
}
