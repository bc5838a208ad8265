import { readdir, readlink } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import type { PackagePin } from "./pin.ts";
import { runTool } from "./run-tool.ts";
import type { Contents, Task } from "./types.ts";

export async function installPypi(pin: PackagePin, { folder, onProgress, signal }: Task): Promise<Contents> {
  onProgress?.({ step: "installing", message: `Installing ${pin.label}` });
  // uv reads the uv.toml and .python-version of its working directory and of each parent. --no-config would drop
  // the user's own index too.
  const options = { cwd: "/", purpose: `get ${pin.label}`, signal };
  await runTool("uv", ["venv", "--relocatable", "--no-project", folder], options);

  const bin = join(folder, "bin");
  const python = join(bin, "python");
  const ofPython = new Set(await readdir(bin));
  const { stdout: pythonHome } = await execa(python, ["-I", "-c", "import sys; print(sys.base_prefix)"]);
  const interpreter = await readlink(python);

  // A sandbox shows the folder read-only, so Python could never save its bytecode later.
  const flags = ["--python", python, "--compile-bytecode", ...(pin.installScripts ? [] : ["--no-build"])];
  await runTool("uv", ["pip", "install", ...flags, `${pin.name}==${pin.version}`], options);

  const programs = (await readdir(bin)).filter((name) => !ofPython.has(name));
  return {
    packageFolder: ".",
    bins: Object.fromEntries([...programs, "python"].map((name) => [name, join("bin", name)])),
    dependsOn: interpreter.startsWith(`${pythonHome}/`) ? [pythonHome] : [pythonHome, interpreter],
  };
}
