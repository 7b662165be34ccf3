import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast, paletteOf } from "./colors.ts";

test("contrast agrees with WCAG's known figures", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54, 2);
});

test("buttons and links can be read in any accent, and a dark one is kept as it is", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (number) => {
      const { button, buttonText, link } = paletteOf(`#${number.toString(16).padStart(6, "0")}`);
      return contrast(button, buttonText) >= 4.5 && contrast(link, "#ffffff") >= 4.5;
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(paletteOf("#003366")).toEqual({
    button: "#003366",
    buttonText: "#ffffff",
    link: "#003366",
  });
});
