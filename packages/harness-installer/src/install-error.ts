export type InstallErrorCode =
  | "InvalidSource"
  | "UnsupportedPlatform"
  | "MissingTool"
  | "DownloadFailed"
  | "ChecksumMismatch"
  | "BadArchive"
  | "InstallFailed"
  | "ProgramNotFound";

export class InstallError extends Error {
  override readonly name = "InstallError";
  readonly code: InstallErrorCode;

  constructor(code: InstallErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
