export { oneLine, printable, printableJson, verbatimLines } from "@oz0/printable";
