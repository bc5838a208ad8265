import { defineConfig } from "vitest/config";

const agentTests = "**/*.agents.test.ts";
const fleetTests = "**/*.fleet.test.ts";
const limitTests = "**/*.limits.test.ts";
const installTests = "**/*.install.test.ts";

export default defineConfig({
  // Workspace packages are imported from source, so a package's tests need no build.
  ssr: { resolve: { conditions: ["oz0-source", "node"] } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{apps,packages,tools}/*/test/**/*.test.ts"],
          exclude: [agentTests, fleetTests, installTests, limitTests, "**/node_modules/**"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "agents",
          include: [`{apps,packages,tools}/*/test/${agentTests}`],
          testTimeout: 300_000,
          hookTimeout: 900_000,
        },
      },
      {
        extends: true,
        test: {
          name: "fleet",
          // The store's own tests run again here, on PostgreSQL.
          include: [`{apps,packages,tools}/*/test/${fleetTests}`, "packages/job-store/test/**/*.test.ts"],
          exclude: [agentTests, "**/node_modules/**"],
          globalSetup: "tools/local-postgres/src/global-setup.ts",
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: {
          name: "limits",
          include: [`tools/limits/test/${limitTests}`],
          testTimeout: 300_000,
          hookTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: {
          name: "install",
          include: [`tools/release/test/${installTests}`],
          globalSetup: "tools/release/test/support/pack-all.ts",
          testTimeout: 900_000,
          hookTimeout: 180_000,
        },
      },
    ],
    setupFiles: "tools/scripts/seed-fuzzing.mjs",
    maxWorkers: 3,
  },
});
