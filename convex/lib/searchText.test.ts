import { expect, test } from "vitest";
import { searchTextOf, wordsOf } from "./searchText";

test("case, accents and punctuation make no other word", () => {
  expect(wordsOf("Zoë O'Brien-Straße, ŁÓDŹ")).toEqual(["zoe", "o", "brien", "strasse", "lodz"]);
  expect(wordsOf("ORD00123_b@Shop.example")).toEqual(["ord", "00123", "b", "shop", "example"]);
  expect(wordsOf("山田太郎 Ünal")).toEqual(["山", "田", "太", "郎", "unal"]);
  expect(wordsOf("Oʼneil 김민준")).toEqual(["o", "neil", "김", "민", "준"]);
  expect(wordsOf("— 🎉 …")).toEqual([]);
});

test("every stored term is one that Convex keeps whole", () => {
  const texts = ["x".repeat(200), "Пётр Ильич Чайковский и другие", "山".repeat(50), "a-b_c.d@e ½"];
  for (const term of searchTextOf(texts).split(" ")) {
    expect(term).toMatch(/^[\p{L}\p{N}]+$/u);
    expect(new TextEncoder().encode(term).length).toBeLessThan(32);
  }
});
