import type { KillSwitch } from "@oz0/job-store";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { ApprovalPage } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import { Inbox } from "../inbox/inbox.tsx";
import { JobList } from "../jobs/job-list.tsx";
import { JobPage } from "../jobs/job-page.tsx";
import { SpendPage } from "../spend/spend-page.tsx";
import { Header, pageNames } from "./header.tsx";
import { useRoute } from "./route.ts";

const INBOX_STEP = 50;
const INBOX_MOST = 1000;

export function Pages({ onSignOut }: { onSignOut: () => void }) {
  const { client, changes } = useSession();
  const { page, id } = useRoute();
  const [limit, setLimit] = useState(INBOX_STEP);
  const open = useResource<ApprovalPage>(client, `/approvals?limit=${limit}`, changes.approvals);
  const switches = useResource<KillSwitch[]>(client, "/kill-switches", changes.jobs);

  const waiting = open.data?.approvals.length
    ? `${open.data.approvals.length}${open.data.next ? "+" : ""}`
    : "";
  useEffect(() => {
    document.title = `${waiting && `(${waiting}) `}${pageNames[page]} · oz0`;
  }, [waiting, page]);

  const showMore = open.data?.next && limit < INBOX_MOST ? () => setLimit(limit + INBOX_STEP) : undefined;
  return (
    <>
      <Header page={page} waiting={waiting} killed={Boolean(switches.data?.length)} onSignOut={onSignOut} />
      {page === "inbox" && <Inbox open={open} selected={id} onShowMore={showMore} />}
      {page === "jobs" && (id === undefined ? <JobList /> : <JobPage key={id} id={id} />)}
      {page === "spend" && <SpendPage switches={switches} />}
    </>
  );
}
