/** What to install: `package` or `binaries`. Platforms are named like `linux/amd64` and `darwin/arm64`. */
export interface Source {
  /** `npm:name@1.2.3`, `pypi:name==1.2.3`, or one of those per platform. */
  package?: string | Record<string, string>;
  /** One `.tar.gz`, `.tar.bz2` or `.zip` per platform. */
  binaries?: Record<string, { url: string; sha256: string }>;
  /** The text of an npm lockfile, as `createLockfile` writes it. */
  lockfile?: string;
  /** Lets npm run install scripts and uv build from source. They run unconfined. Default: false. */
  installScripts?: boolean;
}

export interface InstallOptions {
  /** The folder that holds all installs. */
  root: string;
  /** Never called when the source is already installed. */
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface Progress {
  step: "waiting" | "downloading" | "unpacking" | "installing";
  /** One line for a person, such as `Downloading agent.zip: 12 of 80 MB`. */
  message: string;
}

export interface Installation {
  /** The pin or archive that was installed, for people to read. */
  label: string;
  folder: string;
  /** What a sandbox must show for the program to run: `folder` and, for PyPI, its Python. */
  readPaths: string[];
  /** Where the package's or the archive's own files are. */
  packageFolder: string;
  /** The programs that the package declares, by name. */
  bins: Record<string, string>;
  installedAt: string;
}

/** What an installer made, in paths relative to the folder it filled. */
export interface Contents {
  packageFolder: string;
  bins: Record<string, string>;
  /** Absolute paths that the install cannot run without. */
  dependsOn: string[];
}

export interface Task extends Omit<InstallOptions, "root"> {
  /** The empty folder to fill. It is moved afterwards. */
  folder: string;
  /** A folder that outlasts a failed or killed attempt. */
  keep: string;
}
