import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { permutations } from "../../scripts/testing/permutations.ts";

const NOTE = { note: "Bluer, please." };

test("money is held until approval, then one transfer draws on the charge", async () => {
  const m = await marketplace({ funds: 0 });
  await m.deliveredOrder();
  expect(m.stripe.records.transfers).toEqual([]);
  expect(await m.earnings("provider")).toMatchObject({ held: 18_000, due: 0, paid: 0 });

  await m.approve();
  expect(await m.approve()).toMatchObject({
    status: "released",
    releasedBy: "approval",
    waitingFor: null,
  });
  expect(m.stripe.records.transfers).toMatchObject([
    { amount: 18_000, destination: m.providerAccount, source_transaction: m.chargeOf() },
  ]);
  expect(await m.earnings("provider")).toMatchObject({ held: 0, due: 0, paid: 18_000 });
  await m.expectBooks({ revenue: 2000, stripeFees: 610 });
});

test("the clock reminds the customer on day five and releases on day seven", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  await m.api.put("/v1/settings", { approvalDays: 1 });
  const reminders = () =>
    m.emailsTo("customer").filter(({ subject }) => subject.startsWith("Two days"));

  await m.coast({ days: 4, hours: 23 });
  expect(reminders()).toHaveLength(0);
  await m.coast({ days: 2 });
  expect(reminders()).toHaveLength(1);
  expect(m.transfersTo("provider")).toEqual([]);

  await m.advance({ hours: 2 });
  expect(await m.order()).toMatchObject({ status: "released", releasedBy: "clock" });
  expect(m.transfersTo("provider")).toEqual([18_000]);
  await m.expectBooks();
});

test("a revision stops the clock, three times at most", async () => {
  const m = await marketplace();
  await m.api.put("/v1/settings", { approvalDays: 1 });
  await m.deliveredOrder();
  await m.take("request-revision", "customer", NOTE);
  await m.take("request-revision", "customer", NOTE);
  await m.coast({ days: 2 });
  expect(await m.order()).toMatchObject({
    status: "revision_requested",
    releaseAt: null,
    revisionsLeft: 2,
    deliverBy: expect.stringContaining("2027-01-11"),
  });

  for (let revision = 2; revision <= 3; revision++) {
    await m.deliver();
    await m.take("request-revision", "customer", NOTE);
  }
  await m.deliver();
  await m.expectRefusal(() => m.ask("request-revision", "customer", NOTE), 409, "All 3 revisions");
  await m.advance({ hours: 25 });
  expect(m.transfersTo("provider")).toEqual([18_000]);
});

test("the customer can cancel only once the delivery deadline has passed", async () => {
  const m = await marketplace();
  expect((await m.paidOrder("usual")).deliverBy).toContain("2027-02-03");
  await m.paidOrder("order", { deliverBy: "2027-01-04T02:00:00Z" });
  await m.expectRefusal(() => m.ask("cancel", "customer"), 409, "until 2027-01-04 02:00 UTC");

  await m.advanceTo("02:00");
  expect(await m.take("cancel", "customer")).toMatchObject({ status: "refunded" });
  expect(m.refunds()).toEqual([20_000]);
  await m.expectBooks({ heldForOrders: 20_000 });
});

test("one order that throws does not stop the clock for the rest", async () => {
  const m = await marketplace();
  await m.api.put("/v1/settings", { approvalDays: 1 });
  await m.deliveredOrder("first");
  await m.deliveredOrder("second", { price: 10_000 });
  m.engine.intercept("flows/orderClock:perform", "throwAfter");

  await m.advance({ days: 1, minutes: 30 });
  expect(m.transfersTo("provider")).toEqual([9000]);
  expect(await m.incidents("row_failed")).toHaveLength(1);
  await m.advance({ hours: 1 });
  expect(m.transfersTo("provider")).toEqual([9000, 18_000]);
  await m.expectBooks();
});

test("approval, the clock, a dispute and a cancellation race: one wins, in every order", async () => {
  const m = await marketplace();
  await m.api.put("/v1/settings", { approvalDays: 1 });
  const racers = {
    approve: (id) => m.ask("approve", "customer", {}, id),
    dispute: (id) => m.ask("dispute", "customer", { reason: "Late." }, id),
    cancel: (id) => m.ask("cancel", "provider", {}, id),
  };
  // The order clock runs once for all of them, so each race is split into steps before and after it.
  const races = permutations(["approve", "clock", "dispute", "cancel"]).map((order) => ({
    id: order.join("-"),
    order,
    accepted: [],
  }));
  for (const { id } of races) await m.deliveredOrder(id);
  await m.advanceTo("2027-01-05T00:04");
  async function run(part) {
    for (const { id, order, accepted } of races) {
      for (const name of part(order, order.indexOf("clock"))) {
        const { status, error } = await racers[name](id);
        if (status === 200) accepted.push(name);
        else
          expect(error).toMatchObject({
            code: "wrong_state",
            message: expect.stringMatching(/^This order is/),
          });
      }
    }
  }
  await run((order, clock) => order.slice(0, clock));
  await m.engine.runCron("orderClock");
  await m.settle();
  await run((order, clock) => order.slice(clock + 1));
  await m.advance({ hours: 1 });

  // A dispute settles nothing, and a provider may still give the money back during one.
  const ENDS = {
    approve: {
      accepted: ["approve"],
      status: "released",
      releasedBy: "approval",
      paid: [18_000],
      refunded: [],
    },
    clock: { accepted: [], status: "released", releasedBy: "clock", paid: [18_000], refunded: [] },
    cancel: {
      accepted: ["cancel"],
      status: "refunded",
      releasedBy: null,
      paid: [],
      refunded: [20_000],
    },
    dispute: {
      accepted: ["dispute", "cancel"],
      status: "refunded",
      releasedBy: null,
      paid: [],
      refunded: [20_000],
    },
  };
  const { transfers, refunds } = m.stripe.records;
  for (const { id, order, accepted } of races) {
    const { status, releasedBy } = await m.order(id);
    const from = (list, field) =>
      list.filter((each) => each[field] === m.chargeOf(id)).map(({ amount }) => amount);
    const moved = {
      paid: from(transfers, "source_transaction"),
      refunded: from(refunds, "charge"),
    };
    expect({ accepted, status, releasedBy, ...moved }, id).toEqual(ENDS[order[0]]);
  }
  await m.expectBooks();
});

describe("files", () => {
  const FILE = { name: "logo.svg", content: btoa("<svg/>") };

  test("proof is for the two parties and staff alone", async () => {
    const m = await marketplace();
    await m.addParty("outsider");
    await m.addParty("helper", { role: "staff" });
    await m.paidOrder("theirs", { customer: "outsider" });
    await m.paidOrder();
    const { id } = (await m.ask("files", "provider", FILE)).body;
    const proof = { note: "Done.", links: ["https://work.example/logo"], files: [id] };
    await m.take("deliver", "provider", proof);
    const download = (actor, order = "order") =>
      m.api.try.get(`/v1/orders/${order}/files/${id}?actor=${actor}`);

    expect((await m.api.get("/v1/orders/order/history?actor=customer")).notes).toMatchObject([
      { kind: "proof", text: "Done.", links: proof.links, files: [{ name: "logo.svg", size: 6 }] },
    ]);
    for (const actor of ["customer", "provider", "helper", "admin"]) {
      expect((await download(actor)).body).toMatchObject(FILE);
    }
    await m.expectRefusal(() => download("outsider"), 403, "neither");
    await m.expectRefusal(() => download("outsider", "theirs"), 404, "no such file");
    await m.expectRefusal(() => m.ask("files", "outsider", FILE), 403, "neither");
    await m.expectRefusal(
      () => m.ask("deliver", "provider", proof, "theirs"),
      400,
      "did not upload",
    );
  });

  test("a bad file or link is refused", async () => {
    const m = await marketplace();
    await m.paidOrder();
    const upload = (content) => () => m.ask("files", "provider", { ...FILE, content });
    await m.expectRefusal(upload("not base64!"), 400, "content");
    await m.expectRefusal(
      upload(Buffer.alloc(5 * 1024 * 1024 + 1).toString("base64")),
      413,
      "5 MB",
    );
    const script = { note: "Done.", links: ["javascript:void(0)"] };
    await m.expectRefusal(() => m.ask("deliver", "provider", script), 400, "links[0]");
  });
});
