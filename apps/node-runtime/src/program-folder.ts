import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the built program. Every chunk of the bundle lies directly in it. */
export const programFolder = dirname(fileURLToPath(import.meta.url));
