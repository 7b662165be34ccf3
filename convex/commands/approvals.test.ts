import { expect, test } from "vitest";
import { TRANSFERS } from "../../scripts/testing/marketplace.ts";
import { shop } from "../../scripts/testing/shop.ts";
import { linkFor, signIn } from "../../scripts/testing/signIn.ts";

async function guarded(usd = 10_000) {
  const m = await shop();
  await m.addParty("admin3", { role: "admin" });
  await m.api.put("/v1/settings", { secondApprovalAbove: { usd } });
  /** Resolves to the request's new status, or to why it was refused. */
  async function approve({ body }, client = m.as("admin2")) {
    const outcome = await client.action("commands/approvals:approve", { id: body.approvalId }).then(
      ({ status }) => status,
      ({ data }) => `${data.code}: ${data.message}`,
    );
    await m.advance({ seconds: 10 });
    return outcome;
  }
  return { ...m, second: approve };
}

test("a large refund waits, is approved by another admin, and is made once", async () => {
  const m = await guarded();
  await m.releasedOrder();
  const asked = await m.refundOrder();
  expect(asked).toMatchObject({ status: 202, body: { approvalId: expect.any(String) } });
  expect((await m.refundOrder()).body).toEqual(asked.body);
  await m.advance({ hours: 3 });
  expect([m.refunds(), (await m.order()).money.refundPending]).toEqual([[], 0]);
  expect(m.alerts("needs a second admin")).toEqual([
    expect.stringMatching(/refund of \$200.00 to Test customer.*Asked by Test admin/),
  ]);

  const outcomes = await Promise.all([m.second(asked), m.second(asked, m.as("admin3"))]);
  expect(outcomes.filter((outcome) => outcome === "done")).toHaveLength(1);
  expect((await m.refundOrder()).status).toBe(200);
  const row = (await m.list("/v1/audit")).find(({ action }) => action === "order.refund");
  expect(row).toMatchObject({
    actor: "admin",
    approvedBy: { id: expect.stringMatching(/admin[23]/) },
  });
  expect(await m.incidents("approval_needed")).toEqual([]);
  expect([m.refunds(), m.reversals()]).toEqual([[20_000], [18_000]]);
  await m.expectBooks();
});

test("the amount itself needs nobody, but small refunds of one order add up", async () => {
  const m = await guarded();
  await m.releasedOrder();
  expect((await m.refundOrder({ amount: 10_000 })).status).toBe(200);
  expect((await m.refundOrder({ amount: 1, requestId: "more" })).status).toBe(202);
  expect(m.refunds()).toEqual([10_000]);
});

test("nobody approves their own request, their own money, or through a key", async () => {
  const m = await guarded();
  await m.releasedOrder("order", { customer: "admin3" });
  const asked = await m.refundOrder();
  const byKey = await signIn(m, await linkFor(m, "admin2"));
  expect(await m.second(asked, m.as("admin"))).toMatch(/^own_request: You asked for this/);
  expect(await m.second(asked, m.as("admin3"))).toMatch(/^own_money/);
  expect(await m.second(asked, byKey)).toMatch(/^forbidden: An API key signed you in/);
  expect(await m.second(asked, m.as("provider"))).toMatch(/^forbidden/);
  expect(await m.list("/v1/approvals")).toMatchObject([{ status: "pending" }]);
  expect(m.refunds()).toEqual([]);
});

test.each([
  ["has lapsed", (m) => m.coast({ hours: 24 })],
  ["already declined", (m, id) => m.asAdmin(`/v1/approvals/${id}/decline`, { actor: "admin3" })],
  ["already withdrawn", (m, id) => m.asAdmin(`/v1/approvals/${id}/decline`)],
  ["no longer an admin", (m) => m.addParty("admin", { role: null })],
  ["has changed since", (m) => m.refundAtStripe(m.chargeOf(), 100)],
])("a request does not run if it is found that: %s", async (cause, meanwhile) => {
  const m = await guarded();
  await m.releasedOrder();
  const asked = await m.refundOrder();
  await meanwhile(m, asked.body.approvalId);
  const before = m.refunds();
  expect(await m.second(asked)).toContain(cause);
  await m.coast({ hours: 25 });
  expect([await m.list("/v1/approvals"), await m.incidents("approval_needed")]).toEqual([[], []]);
  expect(m.refunds()).toEqual(before);
});

test("a request that could not run is refused at once, and not stored", async () => {
  const m = await guarded();
  await m.disputedOrder();
  const ruling = { outcome: "refund", notes: "No." };
  await m.expectRefusal(() => m.ask("dispute/rule", "admin", ruling), 409, /claim_required/);
  await m.expectRefusal(
    () => m.api.try.put("/v1/parties/new", { role: "admin" }),
    400,
    /name is required/,
  );
});

test("a ruling outlives its claim while it waits, but is never applied to a later dispute", async () => {
  const m = await guarded();
  const rule = async (id) => {
    await m.disputedOrder(id);
    await m.take("dispute/claim", "admin", {}, id);
    return m.ask("dispute/rule", "admin", { outcome: "split", price: 10_000, notes: "Half." }, id);
  };
  const [first, second] = [await rule("first"), await rule("second")];
  expect(await m.api.get(`/v1/approvals/${first.body.approvalId}`)).toMatchObject({
    effect: expect.stringMatching(/\$90.00 will be sent.*refunded \$100.00/),
  });
  await m.take("dispute/withdraw", "customer", {}, "second");
  await m.dispute("second");
  await m.advance({ hours: 5 });
  expect(await m.second(first)).toBe("done");
  expect(await m.second(second)).toContain("has changed since");
  expect((await m.order("first")).dispute.ruling.admin.id).toBe("admin");
  expect([m.transfersTo("provider"), m.refunds()]).toEqual([[9000], [10_000]]);
});

test("a write-off, an outside payment and an accepted chargeback each wait", async () => {
  const m = await guarded();
  await m.releasedOrder("owed");
  await m.coast({ days: 3 });
  m.stripe.payOutAccount(m.providerAccount);
  await m.refundAtStripe(m.chargeOf("owed"));
  m.stripe.faults.inject({
    kind: "refusal",
    code: "transfers_not_allowed",
    times: Infinity,
    ...TRANSFERS,
  });
  await m.releasedOrder("stuck", { provider: "writer" });
  await m.paidOrder("denied");
  const { id } = m.stripe.openChargeback(m.chargeOf("denied"));
  await m.settle();
  const [debt] = await m.list("/v1/debts");
  const requests = [
    await m.asAdmin(`/v1/debts/${debt.id}/write-off`),
    await m.repair("record-outside-payment"),
    await m.asAdmin(`/v1/chargebacks/${id}/accept`),
  ];
  expect(requests.map(({ status }) => status)).toEqual([202, 202, 202]);
  await m.expectBooks({
    payeeDebts: 18_000,
    owedToPayees: 18_000,
    heldForOrders: 20_000,
    inChargebacks: 20_000,
  });
  for (const asked of requests) expect(await m.second(asked)).toBe("done");
  expect(m.stripe.records.get("disputes", id).status).toBe("lost");
  await m.expectBooks({ writtenOff: 18_000 });
});

test("whatever would get round the amount waits too, and tightening it does not", async () => {
  const m = await guarded();
  const stripeAccountId = m.stripe.createAccount().id;
  const { put } = m.api.try;
  const requests = [
    await put("/v1/parties/provider", { stripeAccountId }),
    await m.asAdmin("/v1/parties/writer/replace-account", { stripeAccountId }),
    await put("/v1/parties/customer", { role: "admin" }),
    await put("/v1/parties/new", { name: "New", role: "admin" }),
    await put("/v1/parties/admin3", { email: "other@test.example" }),
    await put("/v1/settings", { secondApprovalAbove: { usd: 10_001 } }),
    await put("/v1/settings", { secondApprovalAbove: { usd: null } }),
    await put("/v1/settings", { secondApprovalAbove: null }),
  ];
  expect(requests.map(({ status }) => status)).toEqual(Array(8).fill(202));
  await m.api.put("/v1/parties/staff", { name: "Staff", role: "staff" });
  await m.api.post("/v1/keys", { name: "server" });
  expect(await m.list("/v1/parties?role=admin")).toHaveLength(3);
  await m.releasedOrder("before");

  expect(await m.second(requests[0])).toBe("done");
  await m.api.put("/v1/settings", { secondApprovalAbove: { usd: 500 } });
  expect(await m.second(requests[5])).toContain("has changed since");
  await m.releasedOrder("after");
  expect(m.stripe.records.transfers.map(({ destination }) => destination)).toEqual([
    m.providerAccount,
    stripeAccountId,
  ]);
});

test("an approved admin key is shown only to whoever asked, once, and cannot serve to approve", async () => {
  const m = await guarded();
  const create = (party) =>
    m.as(party).action("commands/keys:create", { name: "ops", scope: "admin" });
  const body = await create("admin");
  expect(Object.keys(body)).toEqual(["approvalId"]);
  expect(await m.second({ body })).toBe("approved");
  expect(await create("admin2")).not.toHaveProperty("key");
  const { key } = await create("admin");
  expect(await create("admin")).not.toHaveProperty("key");

  await m.releasedOrder();
  const refund = { actor: "admin3", requestId: "1", note: "In another's name." };
  const asked = await m.apiWithKey(key).try.post("/v1/orders/order/refund", refund);
  expect(await m.second(asked, m.as("admin"))).toMatch(/^own_request: .*a key that you made/);
  await m.api.post(`/v1/keys/${(await m.list("/v1/keys"))[0].id}/revoke`);
  expect(await m.second(asked)).toContain("has been revoked");
  expect(m.refunds()).toEqual([]);
});

test("an Idempotency-Key keeps its 202, even after the request has run", async () => {
  const m = await guarded();
  await m.releasedOrder();
  const send = async () => {
    const response = await m.engine.fetch("/v1/orders/order/refund", {
      method: "POST",
      headers: { authorization: `Bearer ${m.apiKey}`, "idempotency-key": "once" },
      body: JSON.stringify({ actor: "admin", requestId: "1", amount: 15_000, note: "Late." }),
    });
    return { status: response.status, body: await response.json() };
  };
  const asked = await send();
  await m.second(asked);
  expect(await send()).toEqual({ status: 202, body: asked.body });
  expect(m.refunds()).toEqual([15_000]);
});

test("whoever runs the deployment can turn it off, which the audit log shows", async () => {
  const m = await guarded();
  await m.engine.call("access/approvals:turnOff");
  expect((await m.list("/v1/audit"))[0]).toMatchObject({
    actor: "deployment",
    changes: [{ from: "$100.00", to: "None" }],
  });
  await m.releasedOrder();
  await m.refundOrder();
  expect(m.refunds()).toEqual([20_000]);
});

async function wiredMeanwhile() {
  const m = await guarded();
  await m.deliveredOrder();
  m.stripe.setAccountReady(m.accountOf("provider"), false);
  await m.settle();
  await m.take("approve", "customer");
  const wire = () => m.repair("record-outside-payment");
  const asked = await wire();
  m.stripe.setAccountReady(m.accountOf("provider"), true);
  await m.advance({ hours: 2 });
  return { m, asked, wire };
}

test("a transfer that was wired is not sent while that waits for approval, even once it has lapsed", async () => {
  const { m, wire } = await wiredMeanwhile();
  await m.expectRefusal(() => m.repair("retry"), 409, "a payment made another way");
  await m.advance({ hours: 26 });
  expect(m.alerts("It has lapsed, and the money")).toHaveLength(1);
  expect(await m.incidents("approval_needed")).toHaveLength(1);

  expect(await m.second(await wire())).toBe("done");
  await m.advance({ hours: 2 });
  expect(await m.incidents("approval_needed")).toEqual([]);
  expect((await m.movement("transfer")).status).toBe("paid_outside");
  expect(m.transfersTo("provider")).toEqual([]);
});

test("declining a reported wire sends the transfer", async () => {
  const { m, asked } = await wiredMeanwhile();
  const path = `/v1/approvals/${asked.body.approvalId}/decline`;
  await m.api.post(path, { actor: "admin2", note: "No wire was made." });
  await m.advance({ seconds: 10 });
  expect(m.transfersTo("provider")).toEqual([18_000]);
});

test("a request says that it is out of date before anyone approves it", async () => {
  const m = await guarded();
  await m.disputedOrder();
  await m.take("dispute/claim", "admin");
  const { body } = await m.ask("dispute/rule", "admin", {
    outcome: "split",
    price: 5000,
    notes: "Half.",
  });
  const standing = () => m.api.get(`/v1/approvals/${body.approvalId}/standing`);
  await m.advance({ hours: 1 });
  expect(await standing()).toEqual({ outdated: null });

  m.stripe.refund({ charge: m.chargeOf(), amount: 16_000 });
  await m.settle();
  expect((await standing()).outdated).toContain("has changed");
  expect(await m.second({ body })).toContain("has changed");
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[16_000], []]);
});
