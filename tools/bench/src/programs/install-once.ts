// Installs the source in the first argument under the root in the second, and prints its peak memory in MB.
import { install, resolveProgram, type Source } from "@oz0/harness-installer";

const [source = "", root = ""] = process.argv.slice(2);
resolveProgram(await install(JSON.parse(source) as Source, { root }), "agent/0");
console.log((process.resourceUsage().maxRSS * 1024) / 1e6);
