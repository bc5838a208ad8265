import { readlinkSync, writeFileSync } from "node:fs";
import { innerIds } from "../launch/identity.ts";
import { entryAt, namesIn, realPath } from "../paths.ts";
import type { Mount } from "./mounts.ts";

export const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

// The rest of /etc stays out: it holds credentials, which are readable when the real user is root.
const ETC_NAMES =
  /^(alternatives|ld\.so\.(cache|conf|conf\.d)|ld-musl.*|localtime|os-release|services|protocols|mime\.types|fonts|ca-certificates|crypto-policies|java.*|php|R)$/;
const ETC_PATHS = [
  "ssl/certs",
  "ssl/cert.pem",
  "ssl/openssl.cnf",
  "pki/tls/certs",
  "pki/tls/cert.pem",
  "pki/ca-trust",
  "maven/m2.conf",
  "maven/logging",
];

/** The operating system, read-only, and a `/tmp` that the job's processes share. */
export function systemMounts(): Mount[] {
  const etc = [...namesIn("/etc").filter((name) => ETC_NAMES.test(name)), ...ETC_PATHS];
  const shown = [...SYSTEM_FOLDERS, ...etc.map((name) => `/etc/${name}`)].flatMap((path): Mount[] => {
    const entry = entryAt(path);
    if (!entry) return [];
    if (!entry.isSymbolicLink()) return [{ kind: "read", path }];
    return [{ kind: "link", path, target: path.startsWith("/etc/") ? realPath(path) : readlinkSync(path) }];
  });
  return [...shown, { kind: "scratch", path: "/tmp" }];
}

/** Writes the files of `/etc` that describe the sandbox rather than the host. */
export function writeEtc(view: string, home: string, gitconfig: string): void {
  const { uid, gid } = innerIds();
  const files = {
    passwd: `agent:x:${uid}:${gid}::${home}:/bin/sh\n`,
    group: `agent:x:${gid}:\n`,
    hosts: "127.0.0.1 localhost sandbox\n::1 localhost\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
    gitconfig,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${view}/etc/${name}`, content);
}
