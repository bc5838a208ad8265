/** The esbuild options that decide which files go into a program. */
export const resolution = {
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  conditions: ["oz0-source"],
  external: ["@photostructure/sqlite", "@oz0/fleet"],
};
