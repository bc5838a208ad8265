import { git, type Store } from "../store/git.ts";
import { writeTree } from "../store/layout.ts";
import { packFiles } from "./pack-files.ts";
import type { Scan } from "./scan.ts";

/** Below this, a file for each object costs less than one more process. */
const worthAPack = 50;

/**
 * Brings the index up to date with a scan, and returns its tree. `mostlyNew` says that the store is unlikely to
 * hold the scan's files already.
 */
export async function storeFiles(
  store: Store,
  { dropped, files }: Scan,
  mostlyNew: boolean,
): Promise<string> {
  const update = async (flags: string[], input: string[]) => {
    if (input.length > 0)
      await git(store, ["update-index", ...flags, "-z", "--stdin"], { workTree: store.root, input });
  };
  // In these orders, git moves the fewest entries.
  const remove = (paths: string[]) => update(["--force-remove"], paths.toSorted().reverse());
  const paths = [...files.keys()].sort();
  const add = (...flags: string[]) => update(["--add", "--remove", "--replace", ...flags], paths);

  await remove(dropped);
  if (mostlyNew && paths.length >= worthAPack) {
    await Promise.all([add("--info-only"), packFiles(store, paths, files)]);
    // This fails if a file changed between the two readings, so that the index names bytes that no pack has.
    const written = await git(store, ["write-tree"]).catch(() => undefined);
    if (written) return written[0]!.trim();
    await remove(paths);
  }
  await add();
  return writeTree(store);
}
