import { setTimeout as sleep } from "node:timers/promises";
import { isWaiting, unwrap } from "holdback/client";
import Stripe from "stripe";
import { messageOf } from "../../../convex/lib/errors.ts";
import { withId } from "../api.ts";
import { OTHER_ACCOUNT } from "../preflight.ts";
import { MARK, type Run } from "../run.ts";
import type { Session } from "../session.ts";
import { createTestAccount, EMAIL } from "../testAccount.ts";

const READY_PAUSE_MS = 2000;

const isReady = ({ capabilities, requirements }: Stripe.Account): boolean =>
  capabilities?.transfers === "active" && !requirements?.disabled_reason?.startsWith("rejected.");

export async function startOnboarding({ holdback, stripe }: Session, run: Run): Promise<string> {
  const id = `${run.id}-newcomer`;
  const party = withId(id);
  await holdback.PUT("/v1/parties/{id}", { ...party, body: { name: "Smoke test newcomer" } });
  const link = await unwrap(
    holdback.POST("/v1/parties/{id}/onboarding-link", { ...party, body: { email: EMAIL } }),
  );
  if (!URL.canParse(link.url)) throw new Error("Holdback gave no onboarding link.");
  const { stripeAccountId } = await unwrap(holdback.GET("/v1/parties/{id}", party));
  if (!stripeAccountId) throw new Error("Holdback gave a link, and stored no account.");

  const account = await stripe.v2.core.accounts
    .retrieve(stripeAccountId)
    .catch((error: unknown) => {
      const status = error instanceof Stripe.errors.StripeError ? error.statusCode : undefined;
      if (status !== 403 && status !== 404) throw error;
      throw new Error(`It may be that ${OTHER_ACCOUNT} ${messageOf(error)}`);
    });
  if (account.metadata?.holdback_party !== id) throw new Error(OTHER_ACCOUNT);
  run.newAccount = account.id;
  return `Stripe has the new account ${account.id}, and gave a link for it.`;
}

/** Waits for half of the step, so that there is time to use another account. */
async function makeReadyAccount(session: Session, run: Run): Promise<string> {
  const giveUpAt = performance.now() + run.config.stepMs / 2;
  const id = await createTestAccount(session, run);
  for (;;) {
    const account = await session.stripe.accounts.retrieve(id);
    if (isReady(account)) return id;
    if (performance.now() > giveUpAt) {
      const due = account.requirements?.currently_due?.join(", ") || "its own verification";
      throw new Error(`Stripe has not activated ${id}, and waits for ${due}.`);
    }
    await sleep(READY_PAUSE_MS);
  }
}

/** One from an earlier run, or a new one. Somebody else's is the last resort. */
async function findAccount(session: Session, run: Run): Promise<{ account: string; how: string }> {
  const ready = (await session.stripe.accounts.list({ limit: 100 })).data.filter(isReady);
  const earlier = ready.find(({ metadata }) => metadata?.[MARK]);
  if (earlier) return { account: earlier.id, how: "An earlier run made it." };
  try {
    return { account: await makeReadyAccount(session, run), how: "It was made for this test." };
  } catch (cause) {
    const why = `No test account could be made: ${messageOf(cause)}`;
    const other = ready.find(({ country }) => country === run.country);
    if (other) return { account: other.id, how: `It was the newest that is ready. ${why}` };
    throw new Error(`${why} Onboard a payee in test mode, and name it with --account.`, { cause });
  }
}

export async function choosePayee(session: Session, run: Run): Promise<string> {
  const named = run.config.account;
  const { account, how } = named
    ? { account: named, how: "You named it." }
    : await findAccount(session, run);
  if (!isReady(await session.stripe.accounts.retrieve(account)))
    throw new Error(`${account} cannot receive transfers. Finish its onboarding, or name another.`);

  // A party for each account, since replacing an account alerts staff and may need a second admin.
  const id = `smoke-${account}`;
  run.payee = { id, account };
  const body = { name: "Smoke test payee", stripeAccountId: account };
  const party = await unwrap(session.holdback.PUT("/v1/parties/{id}", { ...withId(id), body }));
  if (isWaiting(party) || !party.canReceive || party.paused)
    throw new Error(`Stripe says that ${account} is ready, and Holdback will not pay ${id}.`);
  return `${account} can receive transfers. ${how}`;
}
