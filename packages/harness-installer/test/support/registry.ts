import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Item, tarGz } from "./archives.ts";
import { listen, scratch, useSettings } from "./scratch.ts";

type Manifest = { name: string; version: string } & Record<string, unknown>;

/** An npm registry on loopback, named in the `.npmrc` of a fresh user. */
export async function startRegistry() {
  const manifests: Manifest[] = [];
  const tarballs = new Map<string, Buffer>();
  const requests: string[] = [];
  const { url } = await listen((request, response) => {
    const path = decodeURIComponent(request.url!.slice(1));
    requests.push(path);
    const versions = manifests.filter(({ name }) => name === path);
    if (request.headers.authorization !== "Bearer user-token") response.writeHead(401).end("{}");
    else if (tarballs.has(path)) response.end(tarballs.get(path));
    else if (versions.length === 0) response.writeHead(404).end("{}");
    else {
      const byVersion = Object.fromEntries(versions.map((manifest) => [manifest.version, manifest]));
      response.end(
        JSON.stringify({
          name: path,
          versions: byVersion,
          "dist-tags": { latest: versions.at(-1)!.version },
        }),
      );
    }
  });

  const home = scratch();
  const npmrc = [
    `registry=${url}`,
    `${url.slice(5)}/:_authToken=user-token`,
    "fetch-retries=0",
    "omit=optional",
  ];
  writeFileSync(join(home, ".npmrc"), npmrc.join("\n"));
  useSettings({ HOME: home });

  async function publish(manifest: Manifest, files: Item[] = []): Promise<string> {
    const items = [{ name: "package.json", text: JSON.stringify(manifest) }, ...files];
    const tarball = await tarGz(items.map((item) => ({ ...item, name: `package/${item.name}` })));
    const path = `${manifest.name}/-/${manifest.name.split("/").at(-1)}-${manifest.version}.tgz`;
    const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
    tarballs.set(path, tarball);
    manifests.push({ ...manifest, dist: { tarball: `${url}/${path}`, integrity } });
    return path;
  }
  return { url, publish, tarballs, requests };
}
