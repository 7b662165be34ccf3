import * as imports from "../adjustments/import/queries";
import * as adjustments from "../adjustments/queries";
import * as doctor from "../admin/doctor";
import * as health from "../admin/health";
import * as overview from "../admin/overview";
import * as parties from "../admin/parties";
import * as search from "../admin/search";
import * as settings from "../admin/settings";
import * as approvals from "../approvals/queries";
import * as auditLog from "../audit/queries";
import * as chargebacks from "../chargebacks/queries";
import * as approvalCommands from "../commands/approvals";
import * as chargebackCommands from "../commands/chargebacks";
import * as fraudCommands from "../commands/fraudWarnings";
import * as fraudWarnings from "../payments/fraudWarningQueries";
import * as keys from "../auth/keys";
import * as bankPayouts from "../commands/bankPayouts";
import * as brandCommands from "../commands/brands";
import * as adjustmentCommands from "../commands/adjustments";
import * as reviews from "../commands/commissions";
import * as importCommands from "../commands/imports";
import * as checkout from "../commands/checkout";
import * as debtCommands from "../commands/debts";
import * as disputeCommands from "../commands/disputes";
import * as endpointCommands from "../commands/endpoints";
import * as scheduleCommands from "../commands/feeSchedules";
import * as erasure from "../commands/erasure";
import * as fileCommands from "../commands/files";
import * as incidentCommands from "../commands/incidents";
import * as keyCommands from "../commands/keys";
import * as movementCommands from "../commands/movements";
import * as offers from "../commands/offers";
import * as previews from "../orders/preview";
import * as onboarding from "../commands/onboarding";
import * as steps from "../commands/orderSteps";
import * as partyCommands from "../commands/parties";
import * as pauses from "../commands/pauses";
import * as placeOrder from "../commands/placeOrder";
import * as reconciliation from "../commands/reconciliation";
import * as refunds from "../commands/refunds";
import * as rulings from "../commands/rulings";
import * as sales from "../commands/sales";
import * as settingsCommands from "../commands/settings";
import * as signIn from "../commands/signIn";
import * as brands from "../commissions/brands";
import * as commissions from "../commissions/queries";
import * as movements from "../movements/queries";
import * as endpoints from "../notify/delivery/queries";
import * as events from "../notify/events/queries";
import * as incidents from "../notify/incidents/queries";
import * as debts from "../obligations/queries";
import * as disputes from "../orders/disputes/queries";
import * as files from "../orders/files";
import * as payees from "../payees/queries";
import * as contracts from "../orders/contractQueries";
import * as checkouts from "../orders/checkouts";
import * as tips from "../orders/tips";
import * as payments from "../admin/payments";
import * as paymentCommands from "../commands/payments";
import * as tipCommands from "../commands/tips";
import * as tax from "../commands/tax";
import * as orders from "../orders/queries";
import * as schedules from "../pricing/schedules";
import * as mismatches from "../reconciliation/mismatches";
import * as books from "../reports/books";
import * as brandReports from "../reports/brands";
import * as earnings from "../reports/earnings";
import * as exported from "../reports/exports";
import * as yearly from "../reports/yearly";
import { operationOf, type Operation, type PublicFunction } from "../auth/operation";

type Method = "GET" | "PUT" | "POST";

/**
 * Each route is one of the public functions that the pages call. A path that ends in `.csv`
 * joins all the pages of its export.
 */
export const ROUTES: Record<`${Method} /v1/${string}`, PublicFunction> = {
  "GET /v1/parties": parties.list,
  "PUT /v1/parties/{id}": partyCommands.put,
  "GET /v1/parties/{id}": parties.get,
  "POST /v1/parties/{id}/sign-in-link": signIn.createLink,
  "POST /v1/parties/{id}/onboarding-link": onboarding.createLink,
  "POST /v1/parties/{id}/check-account": onboarding.checkAccount,
  "POST /v1/parties/{id}/dashboard-link": onboarding.createDashboardLink,
  "GET /v1/parties/{id}/bank-payouts": payees.listBankPayouts,
  "POST /v1/parties/{id}/check-bank-payouts": bankPayouts.check,
  "POST /v1/parties/{id}/replace-account": partyCommands.replaceAccount,
  "POST /v1/parties/{id}/pause": pauses.pausePayee,
  "POST /v1/parties/{id}/erase": erasure.erase,
  "GET /v1/parties/{id}/earnings": earnings.get,
  "GET /v1/parties/{id}/purchases": parties.purchases,
  "GET /v1/parties/{id}/statement": exported.statement,
  "GET /v1/parties/{id}/statement.csv": exported.statement,

  "GET /v1/fee-schedules": schedules.list,
  "POST /v1/fee-schedules": scheduleCommands.create,
  "POST /v1/fee-schedules/retire": scheduleCommands.retire,
  "POST /v1/quotes": contracts.quote,

  "GET /v1/orders": orders.list,
  "PUT /v1/orders/{id}": placeOrder.put,
  "GET /v1/orders/{id}": orders.get,
  "GET /v1/orders/{id}/history": orders.history,
  "POST /v1/orders/{id}/checkout": checkout.start,
  "POST /v1/orders/{id}/deliver": steps.deliver,
  "POST /v1/orders/{id}/approve": steps.approve,
  "POST /v1/orders/{id}/request-revision": steps.requestRevision,
  "POST /v1/orders/{id}/cancel": steps.cancel,
  "GET /v1/orders/{id}/preview": previews.ofSettlement,
  "GET /v1/orders/{id}/refund/preview": previews.ofRefund,
  "POST /v1/orders/{id}/offer": offers.make,
  "POST /v1/orders/{id}/offer/accept": offers.accept,
  "POST /v1/orders/{id}/offer/decline": offers.decline,
  "POST /v1/orders/{id}/offer/withdraw": offers.withdraw,
  "POST /v1/orders/{id}/refund": refunds.refund,
  "PUT /v1/orders/{id}/tips/{tipId}": tipCommands.put,
  "POST /v1/orders/{id}/tips/{tipId}/cancel": tipCommands.cancel,
  "POST /v1/orders/{id}/files": fileCommands.upload,
  "GET /v1/orders/{id}/files/{fileId}": files.download,
  "POST /v1/orders/{id}/dispute": disputeCommands.raise,
  "POST /v1/orders/{id}/dispute/statements": disputeCommands.addStatement,
  "POST /v1/orders/{id}/dispute/withdraw": disputeCommands.withdraw,
  "POST /v1/orders/{id}/dispute/claim": rulings.claim,
  "POST /v1/orders/{id}/dispute/unclaim": rulings.unclaim,
  "GET /v1/orders/{id}/dispute/preview": previews.ofRuling,
  "POST /v1/orders/{id}/dispute/rule": rulings.rule,
  "GET /v1/disputes": disputes.queue,

  "PUT /v1/checkouts/{id}": checkout.put,
  "GET /v1/checkouts/{id}": checkouts.get,
  "GET /v1/contracts/{id}": contracts.get,
  "GET /v1/tips/{id}": tips.get,

  "GET /v1/payments/{paymentIntentId}": payments.get,
  "POST /v1/payments/{paymentIntentId}/allocate": paymentCommands.allocateReturn,
  "POST /v1/payments/{paymentIntentId}/allocate/preview": payments.previewAllocation,
  "POST /v1/payments/{paymentIntentId}/explain": paymentCommands.explain,

  "GET /v1/chargebacks": chargebacks.list,
  "GET /v1/chargebacks/{stripeId}": chargebacks.get,
  "POST /v1/chargebacks/{stripeId}/files": chargebackCommands.upload,
  "POST /v1/chargebacks/{stripeId}/submit": chargebackCommands.submit,
  "POST /v1/chargebacks/{stripeId}/accept": chargebackCommands.accept,
  "GET /v1/fraud-warnings": fraudWarnings.list,
  "POST /v1/fraud-warnings/{stripeId}/clear": fraudCommands.clear,

  "GET /v1/brands": brands.list,
  "PUT /v1/brands/{id}": brandCommands.put,
  "GET /v1/brands/{id}": brands.get,
  "GET /v1/brands/{id}/balance": brandReports.balance,
  "GET /v1/brands/{id}/statement": brandReports.statement,
  "GET /v1/brands/{id}/statement.csv": brandReports.statementCsv,
  "GET /v1/sales": commissions.listSales,
  "PUT /v1/sales/{id}": sales.put,
  "GET /v1/sales/{id}": commissions.getSale,
  "GET /v1/sales/{id}/history": commissions.saleHistory,
  "POST /v1/sales/{id}/void": sales.voidSale,
  "GET /v1/commissions": commissions.listCommissions,
  "GET /v1/commissions/{id}": commissions.getCommission,
  "POST /v1/commissions/{id}/hold": reviews.hold,
  "POST /v1/commissions/{id}/release": reviews.release,
  "POST /v1/commissions/{id}/void": reviews.voidCommission,
  "GET /v1/reviews": commissions.reviewQueue,
  "GET /v1/payouts": commissions.listPayouts,
  "GET /v1/payouts/{id}": commissions.statement,

  "GET /v1/adjustments": adjustments.list,
  "PUT /v1/adjustments/{id}": adjustmentCommands.put,
  "GET /v1/adjustments/{id}": adjustments.get,
  "POST /v1/adjustments/import": importCommands.upload,
  "GET /v1/imports": imports.list,
  "GET /v1/imports/{id}": imports.get,
  "GET /v1/imports/{id}/adjustments": adjustments.listImported,
  "POST /v1/imports/{id}/start": importCommands.start,

  "GET /v1/movements": movements.list,
  "GET /v1/movements/{id}": movements.get,
  "POST /v1/movements/{id}/check": movementCommands.checkNow,
  "POST /v1/movements/{id}/retry": movementCommands.retry,
  "POST /v1/movements/{id}/new-attempt": movementCommands.newAttempt,
  "POST /v1/movements/{id}/record-outside-payment": movementCommands.recordOutsidePayment,
  "GET /v1/debts": debts.list,
  "POST /v1/debts/{id}/write-off": debtCommands.writeOff,
  "POST /v1/pause": pauses.pauseAll,

  "GET /v1/books/balances": books.currentBalances,
  "GET /v1/books/forecast": books.forecast,
  "GET /v1/books/month": books.month,
  "GET /v1/books/postings": books.postings,
  "POST /v1/books/reconcile": reconciliation.reconcileNow,
  "GET /v1/books/mismatches": mismatches.list,
  "POST /v1/books/mismatches/{id}/explain": reconciliation.explain,
  "PUT /v1/tax-remittances/{id}": tax.remit,
  "GET /v1/books/journal": exported.journal,
  "GET /v1/books/journal.csv": exported.journal,
  "GET /v1/books/yearly": yearly.totals,
  "GET /v1/books/yearly.csv": yearly.totals,

  "GET /v1/events": events.list,
  "GET /v1/events/recent": events.recent,
  "POST /v1/events/{id}/replay": endpointCommands.replay,
  "GET /v1/endpoints": endpoints.list,
  "POST /v1/endpoints": endpointCommands.create,
  "POST /v1/endpoints/{id}/remove": endpointCommands.remove,
  "GET /v1/endpoints/{id}/deliveries": endpoints.deliveries,

  "GET /v1/overview": overview.current,
  "GET /v1/search": search.find,
  "GET /v1/incidents": incidents.list,
  "GET /v1/incidents/{id}": incidents.get,
  "POST /v1/incidents/{id}/acknowledge": incidentCommands.acknowledge,
  "GET /v1/settings": settings.get,
  "PUT /v1/settings": settingsCommands.put,
  "GET /v1/keys": keys.list,
  "POST /v1/keys": keyCommands.create,
  "POST /v1/keys/{id}/revoke": keyCommands.revoke,
  "GET /v1/approvals": approvals.list,
  "GET /v1/approvals/{id}": approvals.get,
  "GET /v1/approvals/{id}/standing": approvalCommands.standing,
  "POST /v1/approvals/{id}/decline": approvalCommands.decline,
  "GET /v1/audit": auditLog.list,
  "GET /v1/health": health.details,
  "GET /v1/doctor": doctor.examine,
};

export type Route = { name: string; method: Method; path: string; operation: Operation };

export function allRoutes(): Route[] {
  return Object.entries(ROUTES).map(([name, registered]) => {
    const [method, path] = name.split(" ") as [Method, string];
    return { name, method, path, operation: operationOf(registered) };
  });
}
