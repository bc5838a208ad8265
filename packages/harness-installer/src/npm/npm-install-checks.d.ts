declare module "npm-install-checks" {
  export function checkPlatform(manifest: object): void;
  export function checkEngine(manifest: object, npmVersion: string | null, nodeVersion: string): void;
}
