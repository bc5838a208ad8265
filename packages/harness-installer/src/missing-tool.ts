import { InstallError } from "./install-error.ts";

const remedies = {
  npm: "It comes with Node.js: https://nodejs.org",
  uv: "Install it from https://docs.astral.sh/uv",
  bzip2: "Install it with your package manager, such as `apt install bzip2`",
};

export function missingTool(tool: keyof typeof remedies, purpose: string): InstallError {
  return new InstallError(
    "MissingTool",
    `Could not ${purpose}: ${tool} is not on the PATH. ${remedies[tool]}`,
  );
}
