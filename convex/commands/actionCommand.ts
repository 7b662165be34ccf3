import { omit } from "convex-helpers";
import type { RegisteredAction } from "convex/server";
import { v, type GenericValidator, type Infer, type Validator } from "convex/values";
import * as z from "zod";
import { internal } from "../_generated/api";
import type { ActionCtx, MutationCtx, QueryCtx } from "../_generated/server";
import type { Approval, AskedFor } from "../approvals/records";
import type { Audience, CallerIn } from "../auth/audiences";
import { callerValidator, type Person } from "../auth/caller";
import {
  defineOperation,
  publish,
  type Admitted,
  type Args,
  type Input,
  type Signature,
} from "../auth/operation";
import { carrySideRecords, collectSideRecords } from "../flows/sideRecords";
import { headerKeyValidator, lookUpHeader, type Once } from "../idempotency/requests";
import { assert, refusalIn, refuse } from "../lib/errors";
import { commitOnce, lookUpNaturalKey, type Handler, type Policies } from "./pipeline";
import {
  approvingValidator,
  fingerprintOfProposal,
  isWaiting,
  proposalIn,
  refuseOutdated,
  type Approving,
  type Stakes,
  type Waits,
} from "./secondApproval";

// A command that needs an action, to ask Stripe, store a file or make a secret. It runs
// `check`, `prepare`, `commit` and `addSecret`, in that order, and a repeat skips the first two.
// Its commit is the transaction of pipeline.ts.

type Prepared<Facts> = [Facts] extends [undefined] ? void : Facts & { secret?: string };

type Stages<Given, Local extends keyof Given, From, Checked, Facts, Result, Reply, AtStake> = {
  /** Unique. It is how transactions.ts finds the command. */
  name: string;
  /** Fields that only `prepare` gets, because they are large or secret. */
  prepareOnly?: readonly Local[];
  /** What `prepare` hands to `commit`. Its `secret` is kept back for `addSecret`. */
  facts?: Validator<Facts, "required", string>;

  /** Refuses what it can before anything outside is touched, and reads what `prepare` needs. */
  check?: Handler<QueryCtx, Omit<Given, Local>, From, Checked>;
  prepare?: (ctx: ActionCtx, checked: Checked, args: Given) => Promise<Prepared<NoInfer<Facts>>>;
  /** What a second admin may have to approve. Null for a request that never needs one. */
  stakes?: Handler<QueryCtx, Omit<Given, Local>, From, AtStake>;
  /** Checks again, since anything may have changed meanwhile. */
  commit: (
    ctx: MutationCtx,
    args: Omit<Given, Local>,
    caller: From,
    facts: NoInfer<Facts>,
  ) => Promise<Result>;
  /** Undoes `prepare`, if the commit was refused or turned out to be a repeat. */
  discard?: (ctx: ActionCtx, facts: NoInfer<Facts>) => Promise<void>;
  /** Runs when any stage refuses the request, before the refusal is passed on. */
  afterRefusal?: Handler<ActionCtx, Given, From, void>;

  /** Completes the reply with a secret, which is never stored. So a repeat is refused. */
  addSecret?: (
    ctx: ActionCtx,
    result: Result,
    prepared?: Prepared<NoInfer<Facts>>,
  ) => Promise<Reply>;
  /** `addSecret` can get the same secret again without `prepared`, so a repeat is answered. */
  canRereadSecret?: true;
} & ([Result] extends [Reply] ? unknown : { addSecret: unknown });

/** Arguments travel as JSON, which keeps the order of their fields. */
export const commandRequestValidator = v.object({
  name: v.string(),
  args: v.string(),
  caller: callerValidator,
  header: v.optional(headerKeyValidator),
  approving: v.optional(approvingValidator),
});
type Request = Infer<typeof commandRequestValidator>;

export function askedIn({ name: command, args, caller }: Request): AskedFor {
  return { command, args, requester: omit(caller, ["sessionId"]) };
}

type Answer<Returns extends z.ZodType, AtStake> =
  z.output<Returns> | ([AtStake] extends [never] ? never : Waits);

export type Verdict = { isRepeat: boolean; checked?: unknown };

/** The parts of a command that others run: transactions.ts for its action, and approvals.ts. */
export type Transactions = {
  name: string;
  facts?: GenericValidator;
  check: (ctx: QueryCtx, request: Request) => Promise<Verdict>;
  commit: (
    ctx: MutationCtx,
    request: Request & { isPrepared?: boolean; facts?: unknown },
  ) => Promise<Once<unknown>>;
  /** Refuses a stored request that would now be refused, or would do something else. */
  requireCurrent: (ctx: QueryCtx, approval: Approval) => Promise<void>;
  /** Runs a stored request, as whoever made it. One that makes a secret is theirs to run. */
  runApproved: ((ctx: ActionCtx, approval: Approval, by: Person) => Promise<unknown>) | undefined;
};

export function transactionsOf(exported: unknown): Transactions | undefined {
  return (exported as { transactions?: Transactions }).transactions;
}

export function actionCommand<
  Who extends Audience,
  Shape extends z.ZodRawShape,
  Returns extends z.ZodType,
  Local extends keyof Args<Shape> = never,
  Checked = undefined,
  Facts = undefined,
  Result = z.output<Returns>,
  AtStake extends Stakes | null = never,
>(
  definition: Signature<Who, Shape, Returns> &
    Policies<Omit<Args<Shape>, Local>, CallerIn<Who>, NoInfer<Result>> &
    Stages<
      Args<Shape>,
      Local,
      CallerIn<Who>,
      Checked,
      Facts,
      Result,
      z.output<NoInfer<Returns>>,
      AtStake
    >,
): RegisteredAction<"public", Input<Shape>, Promise<Answer<Returns, AtStake>>> {
  const { name, prepareOnly = [], check, prepare, stakes, commit, discard, addSecret } = definition;

  const admitted = ({ args, caller, header }: Request) => ({
    args: JSON.parse(args) as Omit<Args<Shape>, Local>,
    caller: caller as CallerIn<Who>,
    header,
  });

  const transactions: Transactions = {
    name,
    facts: definition.facts,
    async check(ctx, encoded) {
      const request = admitted(encoded);
      const isRepeat =
        (request.header && (await lookUpHeader(ctx, request.header)).usedFor === "same") ||
        (await lookUpNaturalKey(ctx, definition, request))?.usedFor === "same";
      if (isRepeat) return { isRepeat };
      return { isRepeat: false, checked: await check?.(ctx, request.args, request.caller) };
    },
    commit(ctx, { isPrepared, facts, ...encoded }) {
      const request = admitted(encoded);
      const guard = stakes && {
        asked: askedIn(encoded),
        approving: encoded.approving,
        stakes: () => stakes(ctx, request.args, request.caller),
      };
      const commitPrepared = (caller: CallerIn<Who>): Promise<Result> => {
        // It was a repeat when it was checked, so nothing was prepared.
        if (!isPrepared)
          refuse("busy.write_conflict", "Something changed while this request ran. Try again.");
        return commit(ctx, request.args, caller, facts as Facts);
      };
      return commitOnce(ctx, definition, request, commitPrepared, guard);
    },
    async requireCurrent(ctx, { args: json, requester, fingerprint }) {
      // Any approver would do here, and its maker stands in for one.
      const asker = { ...requester, approverId: requester.partyId };
      const { args, caller } = admitted({ name, args: json, caller: asker });
      await check?.(ctx, args, caller);
      const description = await definition.audit?.describe(ctx, args, caller);
      const atStake = await stakes?.(ctx, args, caller);
      const isSame =
        description &&
        atStake &&
        (await fingerprintOfProposal(description, atStake)) === fingerprint;
      if (!isSame) refuseOutdated();
    },
    runApproved: addSecret
      ? undefined
      : (ctx, { _id: id, args, requester }, by) => {
          const caller = { ...requester, approverId: by.partyId } as CallerIn<Who>;
          return run(ctx, { args: JSON.parse(args) as Args<Shape>, caller }, { id, by });
        },
  };

  async function run(
    ctx: ActionCtx,
    { args, caller, header }: Admitted<Args<Shape>, CallerIn<Who>>,
    approving?: Approving,
  ): Promise<unknown> {
    const encoded = JSON.stringify(omit(args, [...prepareOnly]));
    const request = { name, args: encoded, caller, header, approving };
    const needsCheck = check ?? definition.idempotency ?? header;
    const verdict = needsCheck
      ? await ctx.runQuery(internal.commands.transactions.check, request)
      : { isRepeat: false, checked: undefined };
    if (verdict.isRepeat)
      return reply(ctx, await ctx.runMutation(internal.commands.transactions.commit, request));

    const prepared = await prepare?.(ctx, verdict.checked as Checked, args);
    const { secret: _secret, ...facts }: { secret?: string } = prepared ?? {};
    let committed: Once<unknown> | undefined;
    try {
      const forCommit = { ...request, isPrepared: true, facts: definition.facts && facts };
      committed = await carrySideRecords(ctx, (side) =>
        ctx.runMutation(internal.commands.transactions.commit, { ...forCommit, side }),
      );
    } catch (error) {
      const proposal = proposalIn(error);
      if (!proposal) throw error;
      return await ctx.runMutation(internal.commands.transactions.wait, { ...request, proposal });
    } finally {
      if (!committed || committed.isRepeat) await discard?.(ctx, facts as Facts);
    }
    return reply(ctx, committed, prepared);
  }

  async function reply(
    ctx: ActionCtx,
    { result, isRepeat }: Once<unknown>,
    prepared?: Prepared<Facts>,
  ): Promise<unknown> {
    if (!addSecret || isWaiting(result)) return result;
    if (isRepeat && !definition.canRereadSecret) refuseRepeatedSecret();
    return addSecret(ctx, result as Result, prepared);
  }

  const registered: RegisteredAction<
    "public",
    Input<Shape>,
    Promise<Answer<Returns, AtStake>>
  > = publish(
    defineOperation(
      "action" as const,
      definition,
      (ctx: ActionCtx, request) =>
        collectSideRecords(ctx, () => run(ctx, request)).catch(async (error: unknown) => {
          if (refusalIn(error)) await definition.afterRefusal?.(ctx, request.args, request.caller);
          throw error;
        }),
      { changes: true, mayWait: stakes !== undefined },
    ),
  );
  return Object.assign(registered, { transactions });
}

function refuseRepeatedSecret(): never {
  refuse(
    "secret_not_stored",
    "This request has already succeeded, but its reply held a secret, which is not stored. To get a new one, use another Idempotency-Key.",
  );
}

/** For `addSecret`, where it runs only after a `prepare` that made one. */
export function secretOf(prepared: { secret?: string } | undefined): string {
  assert(prepared?.secret, "the command has prepared a secret");
  return prepared.secret;
}
