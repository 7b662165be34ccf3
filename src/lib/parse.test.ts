import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMoney, MAX_AMOUNT, stepOf, toDecimal } from "../../convex/lib/money";
import { isWebUrl, parseAmount, parsePercent, parseWhole } from "./parse";

test.each([
  ["1,250.50", "usd", 125_050],
  ["$1250.5", "usd", 125_050],
  [" 1250.50 ", "usd", 125_050],
  ["1 250.50 usd", "usd", 125_050],
  ["1,250", "usd", 125_000],
  ["19.99", "usd", 1999],
  [".5", "usd", 50],
  ["0", "usd", 0],
  ["$80", "cad", 8000],
  ["€80", "eur", 8000],
  ["¥8,000", "jpy", 8000],
  ["UGX 50,000", "ugx", 5_000_000],
  ["1.250", "kwd", 1250],
])("%j in %s is %i minor units", (typed, currency, amount) => {
  expect(parseAmount(typed, currency)).toBe(amount);
});

test.each([
  ["1.250,50", "usd", "Use a point for decimals"],
  ["12,50", "usd", "Use a point for decimals"],
  ["0,250", "usd", "Use a point for decimals"],
  ["1.250", "usd", "at most 2 decimal places"],
  ["8.000", "jpy", "whole number"],
  ["500.50", "ugx", "multiple of"],
  ["€80", "usd", "in USD"],
  ["-5", "usd", "negative"],
  ["1e3", "usd", "Enter a number"],
  ["12 50", "usd", "Enter a number"],
  ["12.5%", "usd", "Enter a number"],
  ["", "usd", "Enter a number"],
  [".", "usd", "Enter a number"],
  ["1,000,000", "usd", "at most $999,999.99"],
])("%j in %s is refused: %s", (typed, currency, cause) => {
  expect(() => parseAmount(typed, currency)).toThrow(cause);
});

test("any amount that a page shows can be typed back", () => {
  const currencies = fc.constantFrom("usd", "eur", "cad", "jpy", "ugx", "kwd", "xof");
  const property = fc.property(fc.nat(MAX_AMOUNT), currencies, (some, currency) => {
    const amount = some - (some % stepOf(currency));
    expect(parseAmount(formatMoney(amount, currency), currency)).toBe(amount);
    expect(parseAmount(toDecimal(amount, currency), currency)).toBe(amount);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("percentages become basis points", () => {
  const typed = ["12.5%", " 12.5 % ", "12.5", "0.07", "1.15", "100", "0"];
  expect(typed.map(parsePercent)).toEqual([1250, 1250, 1250, 7, 115, 10_000, 0]);
  expect(() => parsePercent("12,5%")).toThrow("Use a point for decimals");
  expect(() => parsePercent("100.01")).toThrow("at most 100%");
  expect(() => parsePercent("0.125")).toThrow("at most 2 decimal places");
  expect(() => parsePercent("%")).toThrow("Enter a number");
});

test("days are whole", () => {
  expect(parseWhole(" 30 ")).toBe(30);
  expect(() => parseWhole("1.5")).toThrow("whole number");
});

test("only http and https are links", () => {
  const links = ["https://a.example/x", "HTTP://a.example", "javascript:alert(1)", "//a.example"];
  expect(links.map(isWebUrl)).toEqual([true, true, false, false]);
});
