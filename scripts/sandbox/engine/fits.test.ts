import { v } from "convex/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fits } from "./fits.ts";
import { validateAsStock } from "./probe.ts";

const { validator, value } = fc.letrec((tie) => ({
  validator: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(
      ...[v.null(), v.number(), v.int64(), v.boolean(), v.string(), v.any(), v.id("items")],
      ...[v.literal("a"), v.literal(1), v.record(v.string(), v.number())],
    ),
    tie("validator").map(v.array),
    fc.array(tie("validator"), { maxLength: 3 }).map((members) => v.union(...members)),
    fc.tuple(tie("validator"), tie("validator")).map(([a, b]) => v.object({ a, b: v.optional(b) })),
  ),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 1, NaN, 1n, true, "a", "12items", "items", "12others", "12", "1x2items"),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "a", "b", "c"), tie("value"), { noNullPrototype: true }),
  ),
}));

function stockAccepts(json, given) {
  try {
    validateAsStock(json, given);
    return true;
  } catch {
    return false;
  }
}

test("the quick check accepts exactly what convex-test does", () => {
  const agrees = fc.property(validator, fc.array(value, { minLength: 10 }), ({ json }, values) => {
    expect(values.map((each) => fits(json, each))).toEqual(
      values.map((each) => stockAccepts(json, each)),
    );
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});
