import { styleText } from "node:util";

export type Paint = (format: Parameters<typeof styleText>[0], text: string) => string;

export function painterFor(stream: NodeJS.WriteStream): Paint {
  const coloured = stream.isTTY && stream.hasColors();
  return (format, text) => (coloured ? styleText(format, text, { validateStream: false }) : text);
}
