import type { Command } from "commander";
import { defaultHome } from "../../default-home.ts";
import { readHomeId } from "../../home-id.ts";
import { UsageError } from "../../usage-error.ts";
import { command, type CommonOptions } from "../action.ts";
import { show } from "../view/output.ts";

export function addStore(program: Command): void {
  const store = program.command("store").description("move the store to PostgreSQL");
  const description =
    "copy this machine's store, with every tenant, into the empty database at $OZ0_DATABASE_URL";
  command(store, "copy", description).action(async (options: CommonOptions) => {
    const url = process.env.OZ0_DATABASE_URL;
    if (!url)
      throw new UsageError(
        "Set OZ0_DATABASE_URL to an empty PostgreSQL database: postgres://USER:PASSWORD@HOST/NAME",
      );
    const { copyStore } = await import("@oz0/job-store");
    const home = defaultHome();
    const rows = await copyStore(home, url, readHomeId(home));
    show(
      options,
      { rows },
      `Copied and counted ${Object.values(rows).reduce((sum, count) => sum + count)} rows. The store in ${home} is unchanged.\n` +
        "Keep OZ0_DATABASE_URL set from now on. If there are secrets, give every node this store's secret.key, or the same OZ0_SECRET_KEY.",
    );
  });
}
