export * from "./basics.ts";
export type {
  CallFailure,
  ChargeEvent,
  FailureEvent,
  ProxyEvent,
  RefusalEvent,
  RequestRefusal,
} from "./events.ts";
export type * from "./ledger.ts";
export { listen, type Listener } from "./listen.ts";
export { createMemoryLedger, type Budget, type MemoryLedger } from "./memory-ledger.ts";
export { isPriced } from "./metering/prices.ts";
export { createProxy, type LlmProxy, type ProxyOptions } from "./proxy.ts";
export type { Session, SessionOptions } from "./session.ts";
