import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { shop } from "../../scripts/testing/shop.ts";
import { DAY_MS } from "../lib/time.ts";

const SUBMISSIONS = { method: "POST", path: "/v1/disputes/*" };
const pdf = (bytes = 100) => Buffer.from("%PDF-1.7\n".padEnd(bytes, "x")).toString("base64");

function deskOf(m, id) {
  const path = `/v1/chargebacks/${id}`;
  return {
    ...m,
    id,
    read: () => m.api.get(path),
    ask: (step, body = {}) => m.api.try.post(`${path}/${step}`, { actor: "admin", ...body }),
    atStripe: () => m.stripe.records.get("disputes", id),
  };
}

/** An approved order whose proof has these files, and a chargeback on it. */
async function chargedBack({ files = {}, open = "openChargeback", ...params } = {}) {
  const m = await marketplace({ stripe: { behaviours: { reversalDrawsOnPending: true } } });
  await m.paidOrder();
  const ids = [];
  for (const [name, content] of Object.entries(files)) {
    ids.push((await m.api.post("/v1/orders/order/files", { actor: "provider", name, content })).id);
  }
  await m.engine.skip(DAY_MS);
  await m.take("deliver", "provider", {
    note: "Three logos.",
    links: ["https://files.example/logo"],
    files: ids,
  });
  await m.advance({ hours: 2 });
  await m.approve();
  const { id } = m.stripe[open](m.chargeOf(), params);
  await m.settle();
  return deskOf(m, id);
}

test("evidence is drafted from the order, edited, and submitted once, with its files", async () => {
  const m = await chargedBack({ files: { "logo.pdf": pdf(), "sources.zip": btoa("PK") } });
  const { evidence, files } = await m.read();
  expect(evidence).toEqual({
    product_description: expect.stringMatching(/“A logo”.*Test provider.*\$200.00/),
    access_activity_log: expect.stringMatching(
      /2027-01-05 00:00 UTC: The provider delivered.*\n2027-01-05 02:00 UTC: The customer approved/,
    ),
    uncategorized_text: expect.stringMatching(
      /Three logos.\nLink: https:\/\/files.example\/logo\nFile: logo.pdf/,
    ),
    customer_name: "Test customer",
    customer_email_address: "customer@test.example",
    service_date: "2027-01-05",
    service_documentation: files.find(({ name }) => name === "logo.pdf").id,
  });
  await m.coast({ days: 5 });
  expect(m.atStripe().evidence_details.has_evidence).toBe(false);

  const changes = { evidence: { customer_purchase_ip: " 192.0.2.1 ", customer_name: "" } };
  const replies = await Promise.all([m.ask("submit", changes), m.ask("submit", changes)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  await m.advance({ minutes: 1 });
  await m.expectRefusal(() => m.ask("submit"), 409, /Test admin has already submitted evidence/);
  await m.expectRefusal(() => m.ask("accept", { note: "No." }), 409, /already submitted/);

  expect(await m.read()).toMatchObject({ stage: "under_review", response: { status: "sent" } });
  expect(m.atStripe()).toMatchObject({
    status: "under_review",
    evidence_details: { submission_count: 1 },
    evidence: {
      customer_purchase_ip: "192.0.2.1",
      customer_name: null,
      service_date: "2027-01-05",
    },
  });
  expect(m.stripe.records.get("files", m.atStripe().evidence.service_documentation)).toMatchObject({
    size: 100,
  });
  m.stripe.closeChargeback(m.id, "won");
  await m.advance({ minutes: 1 });
  expect(m.alerts("All clear")).toEqual([
    expect.stringMatching(/won. The platform keeps the payment/),
  ]);
  await m.expectBooks();
});

test.each([
  [{ kind: "replyLost" }],
  [{ kind: "connectionDropped", times: 3 }],
  [{ kind: "rateLimited", times: 3 }],
  [{ kind: "serverError", work: "done" }],
  [{ kind: "serverError", work: "skipped" }],
  [{ kind: "serverError", work: "late" }],
  [{ kind: "serverError", work: "late", lateByMs: 60_000 }],
])("after %j, the evidence is submitted exactly once", async (fault) => {
  const m = await chargedBack();
  m.stripe.faults.inject({ ...fault, ...SUBMISSIONS });
  await m.ask("submit");
  await m.advance({ hours: 2 });
  expect((await m.read()).response).toMatchObject({ status: "sent", error: null });
  expect(m.atStripe()).toMatchObject({
    status: "under_review",
    evidence_details: { submission_count: 1 },
  });
});

test.each(["begin", "record"])(
  "a sender that dies at %s is picked up, and submits once",
  async (step) => {
    const m = await chargedBack();
    const killed = m.engine.intercept(
      `chargebacks/send:${step}`,
      step === "begin" ? "killAfter" : "killBefore",
    );
    await m.ask("submit");
    await m.advance({ hours: 1 });
    expect(killed.hits).toBe(1);
    expect((await m.read()).response.status).toBe("sent");
    expect(m.atStripe().evidence_details.submission_count).toBe(1);
  },
);

test("what Stripe refuses is said in Slack, is kept, and can be submitted again", async () => {
  const m = await chargedBack();
  m.stripe.faults.inject({
    kind: "refusal",
    code: "parameter_invalid",
    message: "Not today.",
    ...SUBMISSIONS,
  });
  const body = { evidence: { uncategorized_text: "Written with care." } };
  await m.ask("submit", body);
  await m.advance({ minutes: 1 });
  expect(m.alerts("evidence was not sent")).toEqual([expect.stringContaining("Not today.")]);
  expect(await m.read()).toMatchObject({ ...body, response: { status: "failed" } });
  await m.ask("submit", body);
  await m.advance({ minutes: 1 });
  expect(m.atStripe()).toMatchObject({ ...body, evidence_details: { submission_count: 1 } });
});

test("staff are reminded three days and one day before the deadline, after which evidence is refused", async () => {
  const m = await chargedBack();
  const remindersAfter = async (duration) => {
    await m.coast(duration);
    return m.alerts("Reminder").map((text) => /under (\d) day/.exec(text)[1]);
  };
  expect(await remindersAfter({ days: 10, hours: 23 })).toEqual([]);
  expect(await remindersAfter({ hours: 2 })).toEqual(["3"]);
  expect(await remindersAfter({ days: 2 })).toEqual(["3", "1"]);
  expect(await remindersAfter({ days: 1 })).toEqual(["3", "1"]);
  await m.expectRefusal(() => m.ask("submit"), 409, /deadline_passed.*2027-01-19 02:00 UTC/);
  expect(m.atStripe().evidence_details.submission_count).toBe(0);
});

test("accepting the loss closes it once, even if the reply is lost, and the provider's pay comes back", async () => {
  const m = await chargedBack();
  m.stripe.faults.inject({ kind: "replyLost", method: "POST", path: "/v1/disputes/*/close" });
  await m.ask("accept", { note: "Not worth the fee." });
  await m.coast({ days: 14 });
  expect(await m.read()).toMatchObject({
    status: "lost",
    lost: 20_000,
    response: { kind: "accept", status: "sent" },
  });
  expect(m.alerts("Reminder")).toEqual([]);
  expect(m.alerts("The cardholder keeps $200.00")).toHaveLength(1);
  expect(m.reversals()).toEqual([18_000]);
  await m.expectBooks();
});

test("an inquiry cannot be accepted, and once it is a chargeback it takes evidence again", async () => {
  const m = await chargedBack({ open: "openInquiry" });
  await m.expectRefusal(() => m.ask("accept", { note: "Yes." }), 409, /inquiry has no loss/);
  await m.ask("submit");
  await m.advance({ minutes: 1 });
  m.stripe.escalateInquiry(m.id);
  await m.settle();
  expect(await m.read()).toMatchObject({ stage: "needs_response", response: null });
  await m.ask("submit");
  await m.advance({ minutes: 1 });
  expect(m.atStripe()).toMatchObject({
    status: "under_review",
    evidence_details: { submission_count: 2 },
  });
});

test("evidence beyond Stripe's limits is refused by its cause, and the draft stays within them", async () => {
  const big = pdf(3_000_000);
  const m = await chargedBack({
    files: { "a.pdf": big, "b.pdf": big, "c.zip": btoa("PK"), "fake.png": btoa("text") },
  });
  const { files, evidence } = await m.read();
  const idOf = (name) => files.find((file) => file.name === name).id;
  expect([evidence.service_documentation, evidence.uncategorized_file]).toEqual([
    idOf("a.pdf"),
    idOf("fake.png"),
  ]);
  await m.paidOrder("other");
  const other = await m.api.post("/v1/orders/other/files", {
    actor: "provider",
    name: "o.pdf",
    content: pdf(),
  });

  const submit = (evidence) => () => m.ask("submit", { evidence });
  await m.expectRefusal(submit({ receipt: idOf("b.pdf") }), 413, /6.00 MB.*at most 4.5 MB/);
  await m.expectRefusal(submit({ receipt: idOf("c.zip") }), 400, /only PDF, JPEG and PNG/);
  await m.expectRefusal(submit({ receipt: other.id }), 400, /one of this chargeback's files/);
  await m.expectRefusal(submit({ uncategorized_text: "x".repeat(20_001) }), 400, /at most 20000/);
  await m.expectRefusal(submit({ reason: "x" }), 400, /evidence.reason is not a known field/);
  expect((await submit({})()).error).toMatchObject({
    field: "evidence.uncategorized_file",
    message: expect.stringContaining("fake.png"),
  });
  await m.advance({ minutes: 1 });
  expect(m.atStripe().evidence_details.submission_count).toBe(0);
});

test("no evidence goes where the bank allows none, or someone has answered unseen", async () => {
  const m = await chargedBack({ respondBy: 0 });
  await m.expectRefusal(() => m.ask("submit"), 409, /allows no response/);
  await m.releasedOrder("second");
  const second = deskOf(m, m.stripe.openChargeback(m.chargeOf("second")).id);
  await m.settle();
  m.stripe.webhooks.setMode("drop");
  m.stripe.setChargebackStatus(second.id, "under_review");
  expect((await second.ask("submit")).error.message).toMatch(/takes no response now.*under review/);
  expect(second.atStripe().evidence_details.submission_count).toBe(0);
});

test("the queue has those that need a response first, by deadline, and pages through them all", async () => {
  const m = await shop();
  await m.placeBasket();
  const charges = [(await m.payCart()).charge];
  for (const id of ["b", "c", "d", "e"]) charges.push((await m.recordSale(id)).charge);
  const ids = charges.map(
    (charge, at) =>
      m.stripe.openChargeback(charge, { respondBy: m.now() + [9, 2, 1, 5, 3][at] * DAY_MS }).id,
  );
  m.stripe.closeChargeback(ids[2], "won");
  m.stripe.closeChargeback(ids[4], "won");
  await m.advance({ minutes: 1 });
  await deskOf(m, ids[1]).ask("submit", { evidence: { product_description: "A kettle." } });
  await m.advance({ minutes: 1 });

  const listed = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await m.api.get(`/v1/chargebacks?limit=1&cursor=${cursor}`);
    listed.push(...page.data.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  expect(listed).toEqual([ids[3], ids[0], ids[1], ids[4], ids[2]]);
  expect((await deskOf(m, ids[0]).read()).evidence.product_description).toMatch(
    /A logo[^]*A slogan/,
  );
  await m.expectRefusal(() => deskOf(m, ids[3]).ask("submit"), 400, /evidence must not be empty/);
});
