import * as z from "zod";

const call = { udfPath: z.string(), args: z.array(z.unknown()) };

const QueryChange = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Add"), queryId: z.number(), ...call }),
  z.object({ type: z.literal("Remove"), queryId: z.number() }),
]);

/** What Convex's WebSocket client sends, less the fields that the sandbox has no use for. */
export const ClientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Connect"), sessionId: z.string() }),
  z.object({
    type: z.literal("Authenticate"),
    baseVersion: z.number(),
    value: z.string().optional(),
  }),
  z.object({
    type: z.literal("ModifyQuerySet"),
    newVersion: z.number(),
    modifications: z.array(QueryChange),
  }),
  z.object({ type: z.enum(["Mutation", "Action"]), requestId: z.number(), ...call }),
  z.object({ type: z.literal("Event") }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

export function encodeTimestamp(nanoseconds: bigint): string {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(nanoseconds);
  return bytes.toString("base64");
}

let latest = 0n;

/** Always later than the last, even on a frozen clock. */
export function nextTimestamp(): string {
  const now = BigInt(Date.now()) * 1_000_000n;
  latest = now > latest ? now : latest + 1n;
  return encodeTimestamp(latest);
}
