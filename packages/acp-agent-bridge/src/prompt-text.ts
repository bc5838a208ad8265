import type { PromptBlock } from "./backend.ts";
import { codeBlock } from "./content.ts";
import { InvalidInputError } from "./errors.ts";

/** Flattens a prompt for a backend that takes one string. `locate` turns a URI into what the model can open. */
export function promptText(prompt: PromptBlock[], locate = (uri: string) => uri): string {
  const pieces = prompt.map((block) => blockText(block, locate)).filter((piece) => piece !== "");
  const text = pieces
    .map((piece, index) => (index > 0 && wouldTouch(pieces[index - 1]!, piece) ? `\n${piece}` : piece))
    .join("");
  if (text.trim() === "")
    throw new InvalidInputError("The prompt is empty. Write a message and send it again.");
  return text;
}

function blockText(block: PromptBlock, locate: (uri: string) => string): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[${block.name}](${locate(block.uri)})`;
  const { resource } = block;
  if ("text" in resource) return `\nContents of ${locate(resource.uri)}:\n${codeBlock(resource.text)}\n`;
  throw new InvalidInputError(
    `${resource.uri} is attached as binary data, which this agent cannot read. Attach it as text or as a link.`,
  );
}

// Editors cut a sentence around a mention and keep its spaces; other clients send whole paragraphs.
function wouldTouch(before: string, after: string): boolean {
  return /\S\S/.test(before.at(-1)! + after[0]!);
}
