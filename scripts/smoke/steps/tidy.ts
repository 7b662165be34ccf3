import { unwrap } from "holdback/client";
import { messageOf } from "../../../convex/lib/errors.ts";
import { allOf, openIncidents, readOrder, withId, type Incident } from "../api.ts";
import { adminOf, CUSTOMER, MARK, needed, NOTE, type Run } from "../run.ts";
import { NotYet, type Session } from "../session.ts";
import { newDifference, reconcile } from "./books.ts";
import { CATEGORY } from "./orders.ts";

const STAFF = "smoke-staff";
const CANCELLABLE = ["awaiting_payment", "funded", "awaiting_approval", "disputed"];

async function retireSchedule({ holdback }: Session, { hasSchedule, currency }: Run) {
  if (hasSchedule)
    await holdback.POST("/v1/fee-schedules/retire", { body: { currency, category: CATEGORY } });
}

/** What a failed story or a killed run left open. Cancelling refunds an order and ends its dispute. */
async function endOrders({ holdback }: Session, { orderIds }: Run): Promise<void> {
  if (orderIds.length === 0) return;
  const orders = await allOf(
    holdback.list("/v1/orders", { params: { query: { customer: CUSTOMER } } }),
  );
  for (const { id, status, provider } of orders) {
    if (!id.startsWith("smoke-") || !CANCELLABLE.includes(status)) continue;
    await holdback.POST("/v1/orders/{id}/cancel", { ...withId(id), body: { actor: provider } });
    if (!orderIds.includes(id)) orderIds.push(id);
  }
}

async function endSale({ holdback }: Session, { saleId }: Run): Promise<void> {
  if (saleId === undefined) return;
  const { commissions } = await unwrap(holdback.GET("/v1/sales/{id}", withId(saleId)));
  if (commissions.some(({ remaining }) => remaining > 0))
    await holdback.POST("/v1/sales/{id}/void", { ...withId(saleId), body: { note: NOTE } });
}

async function newIncidents({ holdback }: Session, { before }: Run): Promise<Incident[]> {
  const open = await openIncidents(holdback);
  return open.filter(({ id }) => !before.incidentIds.includes(id));
}

/** The notice that the run's payee has the same account as another party. */
async function acknowledgeSharing(session: Session, run: Run): Promise<void> {
  const { holdback } = session;
  const notice = (await newIncidents(session, run)).find(
    ({ kind, target }) =>
      kind === "account_shared" && target?.kind === "party" && target.id === run.payee?.id,
  );
  if (!notice) return;
  const acknowledge = (actor: string) =>
    holdback.POST("/v1/incidents/{id}/acknowledge", { ...withId(notice.id), body: { actor } });
  const admin = adminOf(run);
  if (admin !== undefined) return void (await acknowledge(admin));
  const setRole = (role: "staff" | null) =>
    holdback.PUT("/v1/parties/{id}", {
      ...withId(STAFF),
      body: { name: "Smoke test staff", role },
    });
  await setRole("staff");
  await acknowledge(STAFF).finally(() => setRole(null));
}

/** Asks Stripe, so that it finds one whose reply was lost, and those of a run that was killed. */
async function probeTransferIds({ stripe }: Session, run: Run): Promise<string[]> {
  const ids: string[] = [];
  for (const destination of [run.payee?.account, run.newAccount]) {
    if (!destination) continue;
    const { data } = await stripe.transfers.list({ destination, limit: 100 });
    for (const { id, metadata, reversals } of data) {
      if (metadata[MARK]) ids.push(id, ...reversals.data.map((reversal) => reversal.id));
    }
  }
  return ids;
}

/** Explains the probes' transfers, and no other mismatch. */
async function settleBooks(session: Session, run: Run): Promise<void> {
  if (!run.openingBooks) return;
  const actor = adminOf(run);
  const probeIds = actor === undefined ? [] : await probeTransferIds(session, run);
  await session.until(async () => {
    const books = await reconcile(session, run);
    const ofProbes = books.unmatched.filter(({ stripeId }) => probeIds.includes(stripeId));
    // Explaining a transfer explains its reversals too.
    const transfers = ofProbes.filter(({ stripeId }) => stripeId.startsWith("tr_"));
    for (const { id } of transfers.length > 0 ? transfers : ofProbes) {
      const body = { actor: needed(actor), note: NOTE, notOurs: true };
      await session.holdback.POST("/v1/books/mismatches/{id}/explain", { ...withId(id), body });
    }
    if (ofProbes.length > 0) return new NotYet("The probes' transfers are not yet explained.");
    const problem = newDifference(run, books);
    if (problem) throw new Error(problem);
  });
}

async function requireOrdersEnded({ holdback, until }: Session, { orderIds }: Run): Promise<void> {
  for (const id of orderIds) {
    await until(async () => {
      const { status, waitingFor } = await readOrder(holdback, id);
      if (status !== "settling") return;
      const message = `The order ${id} is still settling. ${waitingFor?.message ?? ""}`;
      if (waitingFor?.reason === "processing") return new NotYet(message);
      throw new Error(message);
    });
  }
}

/** Each part runs whatever the others do, and the step fails if anything is left. */
export async function tidy(session: Session, run: Run): Promise<string> {
  const left: string[] = [];
  const parts = [
    retireSchedule,
    endOrders,
    endSale,
    acknowledgeSharing,
    settleBooks,
    requireOrdersEnded,
  ];
  for (const part of parts) {
    await part(session, run).catch((error: unknown) => left.push(messageOf(error)));
  }
  // A reconciliation also reviews the operator's own money, and may find a shortfall in it.
  const incidents = await newIncidents(session, run).catch((error: unknown) => {
    left.push(messageOf(error));
    return [];
  });
  const isOperators = ({ kind }: Incident) => ["shortfall", "funds_reserved"].includes(kind);
  const describe = ({ title, detail }: Incident) => `“${title}”: ${detail}`;
  for (const incident of incidents.filter((each) => !isOperators(each)))
    left.push(`An incident is open. ${describe(incident)}`);
  if (left.length > 0) throw new Error(left.join(" "));
  const found = incidents.map((incident) => ` Reconciling also found ${describe(incident)}`);
  return `No order, mismatch or incident of this run is open.${found.join("")}`;
}
