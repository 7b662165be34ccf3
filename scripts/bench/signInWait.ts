import { HOUR_MS, SECOND_MS } from "../../convex/lib/time.ts";
import { sendNotice } from "../../convex/notify/notices.ts";
import { partyAt } from "../../convex/parties/records.ts";
import { atMost, count, insist, type Result } from "./figures.ts";
import { addOrderParties } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage } from "./stage.ts";

const NOTICE = { subject: "You have been paid", paragraphs: [], button: "See" };
/** The queue is being sent by then. */
const ASKED_AFTER_MS = SECOND_MS;
const SENT_MEANWHILE = 2;

export function signInWait(peaks: Peaks, notices: number): Promise<Result> {
  return onStage(peaks, "a long queue of emails", async (stage) => {
    const { engine, resend } = stage;
    await addOrderParties(stage);
    await stage.settle();
    await stage.run(async (ctx) => {
      const provider = await partyAt(ctx, "provider");
      for (let n = 0; n < notices + SENT_MEANWHILE; n++) await sendNotice(ctx, provider, NOTICE);
    });
    const dueAt = stage.now() + ASKED_AFTER_MS;
    const args = { email: "customer@test.example" };
    await engine.schedule({ name: "commands/signIn:emailByAddress", args, dueAt });

    let sentAt = Infinity;
    engine.observe(() => {
      if (resend.emails.at(-1)?.subject === "Your sign-in link")
        sentAt = Math.min(sentAt, stage.now());
    });
    await stage.advance(HOUR_MS);

    insist(resend.emails.length === notices + SENT_MEANWHILE + 1, "every email was sent");
    const measure = `Seconds that a sign-in email waits behind ${count(notices)} notices`;
    return { figures: [atMost(measure, (sentAt - dueAt) / SECOND_MS, 10)] };
  });
}
