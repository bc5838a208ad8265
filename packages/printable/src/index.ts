export { count, describeScope, formatCost, thousands } from "./figures.ts";
export { oneLine, printable, printableJson, verbatimLines } from "./text.ts";
