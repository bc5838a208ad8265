export { copyStore } from "./copy-store.ts";
export type {
  Approval,
  ApprovalAnswer,
  ApprovalRequest,
  Approvals,
  Field,
  FieldValue,
  FileDiff,
} from "./approvals.ts";
export type { RequestKey } from "./create-job.ts";
export { StoreError } from "./errors.ts";
export type { ChangedFile, ErrorCode, EventBody, JobEvent, Outcome, ShadowedCall } from "./events.ts";
export { newId } from "./ids.ts";
export { JobLog } from "./job-log.ts";
export type { Job, JobRef, JobStatus, JobSummary } from "./job.ts";
export type { Jobs } from "./jobs.ts";
export type { Lease } from "./lease.ts";
export { type Budgets, defaultGrant, type Grant } from "./money/budgets.ts";
export type { KillSwitch, KillSwitches } from "./money/kill-switches.ts";
export type { Ledger } from "./money/ledger.ts";
export type { Quota, Quotas, QuotaState } from "./money/quotas.ts";
export type { Cost, Spend, SpendGroup } from "./money/spend.ts";
export type {
  Account,
  CapRefusal,
  Charge,
  Claim,
  Period,
  Refusal,
  Reservation,
  Scope,
} from "./money/types.ts";
export { leastBusy, type Member, type MemberState, type Traits } from "./members.ts";
export type { NodeInfo, Nodes } from "./nodes.ts";
export type { Delivery } from "./outbox.ts";
export type { PageRange } from "./pages.ts";
export type { Secrets } from "./secrets.ts";
export type { Settings } from "./settings.ts";
export type { Signal } from "./signals.ts";
export { openStore, type Store, type StoreOptions } from "./store.ts";
export { hashToken, newToken } from "./tokens.ts";
