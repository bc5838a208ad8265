// Workflow code ships prebuilt, so that a node starts without running webpack.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";

const { code } = await bundleWorkflowCode({
  workflowsPath: resolve("dist/workflows.js"),
  logger: new DefaultLogger("WARN"),
});
writeFileSync("dist/workflow-bundle.js", code);
