// Puts the console's built files beside the bundle, from where oz0 serve serves them.
import { cpSync, rmSync } from "node:fs";

const target = "dist/console";

rmSync(target, { recursive: true, force: true });
cpSync("node_modules/@oz0/console/dist", target, { recursive: true });
