import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Marked, type Token } from "marked";

export interface Example {
  page: string;
  language: string;
  text: string;
  /** The page and the first line. */
  title: string;
}

export const repository = fileURLToPath(new URL("../../../..", import.meta.url));

const docs = readdirSync(join(repository, "docs")).filter((name) => name.endsWith(".md"));

/** Each page of the manual, with all that Markdown finds in it. */
export const pages = ["README.md", ...docs.map((name) => `docs/${name}`)].map((page) => {
  const markdown = new Marked();
  const tokens: Token[] = [];
  void markdown.walkTokens(
    markdown.lexer(readFileSync(join(repository, page), "utf8")),
    (token) => void tokens.push(token),
  );
  const examples = tokens.flatMap((token): Example[] =>
    token.type === "code"
      ? [
          {
            page,
            language: token.lang || "text",
            text: token.text,
            title: `${page}: ${token.text.split("\n")[0]}`,
          },
        ]
      : [],
  );
  return { page, tokens, examples };
});

export function examplesIn(...languages: string[]): Example[] {
  return pages.flatMap(({ examples }) => examples).filter(({ language }) => languages.includes(language));
}

/** A synopsis such as `serve [--trust TENANT]...`, with each option given once. */
export function withEveryOption(text: string): string {
  return text.replace(/\[(--[^\]]*)\](\.\.\.)?/g, "$1");
}
