import { DefaultLogger, NativeConnection, Runtime } from "@temporalio/worker";

export interface TemporalAccess {
  /** `host:port` */
  address: string;
  /** One fleet to a namespace. Default: `default`. */
  namespace?: string;
  apiKey?: string;
  /** PEM. An empty object trusts the system's authorities; an API key implies that. */
  tls?: { ca?: Uint8Array; client?: { certificate: Uint8Array; key: Uint8Array } };
}

export interface Logger {
  error(fields: object, message: string): void;
}

let installed = false;

export function connect({ address, apiKey, tls }: TemporalAccess, logger: Logger): Promise<NativeConnection> {
  // The SDK has one runtime for the process, and by default it takes the signals that the application drains on.
  if (!installed) {
    Runtime.install({
      shutdownSignals: [],
      logger: new DefaultLogger("ERROR", ({ message }) => logger.error({ from: "temporal" }, message)),
      telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
    });
  }
  installed = true;
  const clientCertPair = tls?.client && { crt: tls.client.certificate, key: tls.client.key };
  return NativeConnection.connect({
    address,
    apiKey,
    tls: tls ? { serverRootCACertificate: tls.ca, clientCertPair } : apiKey !== undefined,
  });
}
