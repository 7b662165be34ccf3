import * as z from "zod";
import { refuse } from "./errors";
import { LIMITS } from "./limits";
import { MAX_AMOUNT, stepOf } from "./money";

// Convex cannot store half of a surrogate pair.
export const storable = z
  .string()
  .refine((value) => !/\p{Surrogate}/u.test(value), "is not valid Unicode");

/** The marketplace's own id, kept exactly as given. */
export const id = storable
  .max(LIMITS.idChars, `must be at most ${LIMITS.idChars} characters`)
  .refine((value) => value.trim() !== "", "must not be blank")
  // No URL can hold these as a path segment.
  .refine((value) => value !== "." && value !== "..", 'must not be "." or ".."');

export function text(maxChars: number = LIMITS.textChars): z.ZodString {
  return storable
    .trim()
    .min(1, "must not be blank")
    .refine((value) => !/[^\P{Control}\t\r\n]/u.test(value), "must not hold control characters")
    .max(maxChars, `must be at most ${maxChars} characters`);
}

export const name = text(LIMITS.nameChars);
export const note = text().describe("Why you do this, for whoever reads the record later.");

/** Null is taken for absent, since that is how replies show a field that was left out. */
export function omittable<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodPipe<
  z.ZodOptional<z.ZodNullable<Schema>>,
  z.ZodTransform<NonNullable<z.output<Schema>> | undefined, z.output<Schema> | null | undefined>
> {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const category = omittable(name).describe(
  "Chooses the fee schedule. One that has no schedule of its own takes the currency's default.",
);

export function wholeNumber(lowest: number, highest: number, unit: string): z.ZodNumber {
  return z
    .number(`must be a whole number of ${unit}`)
    .int(`must be a whole number of ${unit}`)
    .min(lowest, `must be at least ${lowest}`)
    .max(highest, `must be at most ${highest}`);
}

/** The OpenAPI document adds the unit to the description of each such field. */
export function amountFrom(lowest: number): z.ZodNumber {
  return wholeNumber(lowest, MAX_AMOUNT, "minor units").meta({ isAmount: true });
}

export const amount = amountFrom(1);
export const amountOrZero = amountFrom(0);

/** In some currencies, Stripe takes only multiples of 10 or 100 minor units. */
export function requireMultiple(amount: number, currency: string, field: string): void {
  const step = stepOf(currency);
  if (amount % step === 0) return;
  refuse(
    "invalid_input.bad_value",
    `${field} must be a multiple of ${step} in ${currency}.`,
    field,
  );
}

export const holdDays = wholeNumber(0, 365, "days");

export const currency = z
  .string()
  .trim()
  .regex(/^[A-Za-z]{3}$/, "must be a three-letter currency code")
  .toLowerCase();

export const email = z.string().trim().max(254).pipe(z.email("must be an email address"));

export const webUrl = text(LIMITS.urlChars).pipe(
  z.url({ protocol: /^https?$/, error: "must be an http or https address" }),
);

export function stripeId(prefix: string): z.ZodString {
  return z
    .string()
    .trim()
    .regex(new RegExp(`^${prefix}_\\w{1,250}$`), `must be a Stripe id that starts with ${prefix}_`);
}

export const month = z
  .string()
  .trim()
  .regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be a month, such as 2027-01");

export const instant = z.iso.datetime({
  offset: true,
  error: "must be an ISO 8601 time, such as 2027-01-31T12:00:00Z",
});

/** Parses a request, or refuses it with a sentence that names the first bad field. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  if (issue.code === "unrecognized_keys") {
    const field = z.core.toDotPath([...issue.path, issue.keys[0]!.slice(0, LIMITS.nameChars)]);
    refuse("invalid_input.unknown_field", `${field} is not a known field.`, field);
  }
  const field = z.core.toDotPath(issue.path) || "body";
  if (issue.input === undefined && issue.code !== "custom") {
    refuse("invalid_input.missing_field", `${field} is required.`, field);
  }
  // Our messages continue the field's name; zod's own are sentences.
  const joint = /^[a-z]/.test(issue.message) ? " " : ": ";
  refuse("invalid_input.bad_value", `${field}${joint}${issue.message}.`, field);
}
