export { count, describeScope, formatCost, thousands } from "./figures.ts";
export { oneLine, printable, printableJson, verbatimLine, verbatimLines } from "./text.ts";
