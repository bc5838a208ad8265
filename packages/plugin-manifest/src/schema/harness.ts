import { posix } from "node:path";
import * as z from "zod/mini";
import type { Mask } from "../light/types.ts";
import { capabilities, modelFormats, type Platform, platforms, toolKinds } from "../light/vocabulary.ts";
import {
  command,
  description,
  flag,
  jsonObject,
  kind,
  listOf,
  mapOf,
  matching,
  name,
  pin,
  relativePath,
  rule,
  someOf,
  text,
  textOrMapping,
  variableName,
  webAddress,
} from "./fields.ts";

function byPlatform<T extends z.ZodMiniType>(value: T) {
  const shape = Object.fromEntries(platforms.map((platform) => [platform, z.optional(value)]));
  return z
    .strictObject(shape as Record<Platform, z.ZodMiniOptional<T>>)
    .check(z.refine((map) => Object.keys(map).length > 0, "must name a platform, such as linux/amd64."));
}

const archive = () =>
  z.strictObject({
    url: webAddress.check(
      z.regex(/\.(tar\.gz|tgz|tar\.bz2|zip)([?#].*)?$/, "must name a .tar.gz, .tar.bz2 or .zip archive."),
    ),
    sha256: matching(/^[0-9a-fA-F]{64}$/, "64 hexadecimal digits").check(z.toLowerCase()),
  });

const mask = () =>
  z.pipe(
    z.union([
      relativePath,
      z
        .strictObject({ path: relativePath, content: z.string() })
        .check(
          rule(
            "content",
            "is only for a file, and a path that ends in / is a folder.",
            ({ path }) => !path.endsWith("/"),
          ),
        ),
    ]),
    z.transform((entry): Mask => {
      const { path, ...shown } = typeof entry === "string" ? { path: entry } : entry;
      return { path: posix.normalize(path).replace(/\/$/, ""), folder: path.endsWith("/"), ...shown };
    }),
  );

const acp = () =>
  z.strictObject({
    formats: someOf(z.enum(modelFormats)),
    auth: z.optional(text),
    mode: z.optional(text),
    needs: listOf(z.enum(capabilities)),
    declines: listOf(z.enum(capabilities)),
    asks: listOf(z.enum([...toolKinds, "*"])),
    cannot_ask: z.optional(text),
    env: mapOf(variableName, textOrMapping),
    files: mapOf(relativePath, textOrMapping),
    meta: z.optional(jsonObject),
    mask: listOf(mask()),
    context: listOf(relativePath),
    setup: z.optional(command),
    mcp: z.optional(z.strictObject({ files: mapOf(relativePath, textOrMapping), declared: flag })),
    announces_early: flag,
    forgets_cancelled_turn: z.optional(z.boolean()),
    // The loader checks these, once it has read the file that they may be in.
    calls: z.optional(z.unknown()),
    models: listOf(text),
  });

export const harnessSchema = () =>
  z
    .strictObject({
      name,
      description,
      protocol: z.enum(["acp"]),
      package: z.optional(z.union([pin, byPlatform(pin)])),
      lock: z.optional(z.union([relativePath, byPlatform(relativePath)])),
      install_scripts: flag,
      binaries: z.optional(byPlatform(archive())),
      node: z.optional(z.int().check(z.gte(1))),
      uses: z.optional(z.record(matching(/^[\w.+-]+$/, "a program's name"), text)),
      command,
      tools: z.optional(z.array(kind)),
      acp: acp(),
      // Checked by the loader, as acp.calls is.
      probes: z.optional(z.unknown()),
    })
    .check(
      rule(
        "binaries",
        "cannot stand beside package. Keep one of the two.",
        (harness) => !(harness.binaries && harness.package),
      ),
      rule("lock", "is only for an npm package.", (harness) => !harness.lock || isFromNpm(harness.package)),
      rule(
        "install_scripts",
        "is only for a package.",
        (harness) => !harness.install_scripts || Boolean(harness.package),
      ),
    );

function isFromNpm(pins: string | Partial<Record<Platform, string>> | undefined): boolean {
  return (typeof pins === "object" ? Object.values(pins) : [pins]).every((one) => one?.startsWith("npm:"));
}
