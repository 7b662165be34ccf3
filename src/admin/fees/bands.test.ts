import { expect, test } from "vitest";
import { draftsOf, readDrafts } from "./bands";

test("a schedule comes back from the editor as it went in", () => {
  const bands = [
    { upTo: 50_000, bps: 1007 },
    { upTo: null, bps: 7 },
  ];
  expect(readDrafts(draftsOf(bands, "jpy"), "jpy").bands).toEqual(bands);
  expect(readDrafts(draftsOf(bands, "usd"), "usd").bands).toEqual(bands);
});

test("each bad field gets its own sentence, and there is nothing to save", () => {
  const drafts = [
    { upTo: "$500", rate: "10" },
    { upTo: "400", rate: "8" },
    { upTo: "", rate: "120%" },
  ];
  expect(readDrafts(drafts, "usd")).toEqual({
    bands: undefined,
    problems: [{}, { upTo: "This must be above $500.00." }, { rate: "This can be at most 100%." }],
  });
});
