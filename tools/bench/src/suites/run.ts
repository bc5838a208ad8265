import { join } from "node:path";
import { createBareUser } from "../bare-user.ts";
import { interleave } from "../measure.ts";
import { installPeer, oz0, program } from "../places.ts";
import { goal, table } from "../report.ts";

export async function run(): Promise<void> {
  const acpx = join(installPeer("acpx", { dependencies: { acpx: "0.19.1" } }), ".bin/acpx");
  const user = createBareUser();
  const candidates = (prompt: string) => {
    const candidate =
      (...args: string[]) =>
      () =>
        user.time(args, `Done ${prompt.split(" ")[1] ?? 0}.`);
    const job = [oz0, "run", "bare", prompt, "--on-approval", "allow"];
    const agent = `${process.execPath} ${user.agentPath}`;
    return {
      floor: candidate(program("raw-client"), prompt, process.execPath, user.agentPath),
      acpx: candidate(
        acpx,
        "--agent",
        agent,
        "--approve-all",
        "--format",
        "quiet",
        "--timeout",
        "60",
        "exec",
        prompt,
      ),
      oz0: candidate(...job),
      "oz0 --json --plugin": candidate(...job, "--json", "--plugin", user.plugin),
      "oz0, allowed by policy": candidate(oz0, "run", "trusted", prompt),
      "oz0 --no-sandbox": candidate(...job, "--no-sandbox"),
    };
  };

  const workloads = {
    "one prompt": "hi",
    "100,000 updates": "chunks 100000",
    "1,000 permissions": "perms 1000",
  };
  for (const [title, prompt] of Object.entries(workloads)) {
    const runs = await interleave(candidates(prompt));
    table(title, runs);
    for (const name of ["oz0", "oz0 --json --plugin", "oz0, allowed by policy"] as const)
      goal(`${title}, sandboxed (${name}), as a share of acpx's time`, runs[name].ms / runs.acpx.ms, 0.5);
    if (prompt.startsWith("chunks"))
      goal(`${title}, as a share of acpx's memory`, runs.oz0.peakMiB / runs.acpx.peakMiB, 1);
  }

  const floods = await interleave(
    { small: candidates("chunks 100000").oz0, large: candidates("chunks 1000000").oz0 },
    3,
  );
  table("100,000 and 1,000,000 updates", floods);
  goal("memory at ten times the updates", floods.large.peakMiB / floods.small.peakMiB, 1.25);
}
