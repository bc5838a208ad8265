// A bundler gives `await import("undici")` only a default export, as it is CommonJS. Importing this file works anywhere.
export { EnvHttpProxyAgent, request } from "undici";
