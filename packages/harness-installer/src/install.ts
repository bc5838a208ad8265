import { placeOf, readInstallation } from "./installations.ts";
import { choosePin } from "./pin.ts";
import type { Installation, InstallOptions, Source } from "./types.ts";

/**
 * Returns the install of a source, making it first if need be. Any number of processes may ask at once: one installs
 * and the others wait for it. Throws an `InstallError`, or the signal's reason.
 */
export async function install(source: Source, options: InstallOptions): Promise<Installation> {
  const pin = choosePin(source);
  const place = placeOf(pin, options.root);
  return readInstallation(place) ?? (await import("./install-afresh.ts")).installAfresh(pin, place, options);
}
