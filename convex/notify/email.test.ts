import { expect, test } from "vitest";
import { moneyStory } from "../../scripts/testing/moneyStory.ts";

const subjects = (m, party) =>
  m.emailsTo(party).map(({ subject }) => subject.replace(": A logo", ""));

test("each side hears of every step that needs them, once", async () => {
  const m = await moneyStory();
  await m.api.put("/v1/settings", { approvalDays: 3 });
  await m.deliveredOrder();
  await m.take("request-revision", "customer", { note: "Bluer." });
  await m.deliver();
  await m.advance({ days: 1, hours: 3 });
  await m.dispute();
  await m.rule("split", { price: 5000 });

  expect(subjects(m, "customer")).toEqual([
    "Paid and held",
    "Delivered for your approval",
    "Delivered for your approval",
    "Two days left to review",
    "Disputed",
    "Dispute ruled",
    "Refunded",
  ]);
  expect(subjects(m, "provider")).toEqual([
    "Paid and held",
    "Revision requested",
    "Disputed",
    "Dispute ruled",
    "You have been paid",
  ]);
  expect(m.emailsTo("customer").at(-1).text).toContain("$150.00 is refunded");
  expect(m.emailsTo("provider").at(-1).text).toContain("$45.00 was sent");
  expect(JSON.stringify(m.resend.emails)).not.toMatch(/escrow/i);
});

test("users' text stays text, and a subject stays one line", async () => {
  const m = await moneyStory();
  await m.paidOrder("order", { title: "<b>Logo</b>\r\nBcc: other@test.example" });
  await m.take("deliver", "provider", { note: '<a href="https://bank.example">Approve</a>' });

  const { subject, html, text } = m.emailsTo("customer").at(-1);
  expect(subject).toBe("Delivered for your approval: <b>Logo</b> Bcc: other@test.example");
  expect(html).toContain("&lt;b&gt;Logo&lt;/b&gt;");
  expect(html.match(/<a /g)).toHaveLength(1);
  expect(text).toContain('<a href="https://bank.example">');
});

test.each(["down", "rateLimited", "replyLost"])(
  "after %s, each email arrives once",
  async (failure) => {
    const m = await moneyStory();
    m.resend.fail(failure, 3);
    await m.paidOrder();
    await m.advance({ minutes: 1 });
    expect([subjects(m, "customer"), subjects(m, "provider")]).toEqual([
      ["Paid and held"],
      ["Paid and held"],
    ]);
  },
);

test("an address that is refused holds up no other email", async () => {
  const m = await moneyStory();
  m.resend.fail({ error: "validation_error", status: 422 });
  await m.paidOrder();
  await m.advance({ minutes: 1 });
  expect([subjects(m, "customer"), subjects(m, "provider")]).toEqual([[], ["Paid and held"]]);
});
