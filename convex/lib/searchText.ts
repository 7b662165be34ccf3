import { v } from "convex/values";

// Convex's search finds rows that have any of a query's terms, so one common word can crowd out
// the row that has them all. So every lookup here is for the start of a single term, and a row
// also stores its words run together: "ada lov" is looked up as "adalov". Terms hold only letters
// and digits, which Convex and the sandbox's engine split and match alike.

type Texts = readonly (string | undefined)[];

/** Convex drops a term of 32 bytes or more. */
const TERM_BYTES = 31;
const TERMS_LOOKED_UP = 4;

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = {
  // Unicode counts these two apostrophes as letters.
  ʻ: " ",
  ʼ: " ",
  æ: "ae",
  ð: "d",
  đ: "d",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  ς: "σ",
  ı: "i",
};

/** These write names or sentences without spaces, so each character counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`\p{N}+|[^\P{L}${UNSPACED}]+|\p{L}`, "gu");

/** Runs of letters and runs of digits, without case or accents. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    // Hangul's syllables came apart too.
    .normalize("NFC")
    .replace(/[^a-z]/gu, (letter) => PLAIN[letter] ?? letter);
  return plain.match(WORD) ?? [];
}

function termOf(text: string): string {
  const encoder = new TextEncoder();
  let [term, bytes] = ["", 0];
  for (const character of text) {
    bytes += encoder.encode(character).length;
    if (bytes > TERM_BYTES) break;
    term += character;
  }
  return term;
}

/** Each word, joined to all that follow it in its text. */
function phrasesOf(texts: Texts): string[] {
  return texts.flatMap((text = "") => wordsOf(text).map((_, at, all) => all.slice(at).join("")));
}

/** Only a row that awaits migration has none. */
export const searchTextValidator = v.optional(v.string());

/** What a row stores in its search index, to be found by these texts. */
export function searchTextOf(texts: Texts): string {
  // Convex ranks a whole word above the longer terms that start with it.
  const words = texts.flatMap((text = "") => wordsOf(text));
  return [...new Set([...words, ...phrasesOf(texts)].map(termOf))].join(" ");
}

const NO_MATCH = Infinity;

/** What was typed between spaces or commas, each run together. So `ord-12` does not find `ord-7-12`. */
function partsOf(query: string): string[] {
  return query
    .split(/[\s,、，]/u)
    .map((part) => wordsOf(part).join(""))
    .filter(Boolean);
}

/** Lower is better: a whole text, then whole words, and of each, the parts in a row before any order. */
function rankOf(texts: Texts, parts: string[]): number {
  const phrase = parts.join("");
  const words = texts.map((text = "") => wordsOf(text));
  if (words.some((each) => each.join("") === phrase)) return 0;
  const phrases = phrasesOf(texts);
  const has = (start: string): boolean => phrases.some((each) => each.startsWith(start));
  const byOrder = has(phrase) ? 1 : parts.every(has) ? 2 : NO_MATCH;
  return parts.every((part) => words.flat().includes(part)) ? byOrder : byOrder + 2;
}

/** The most rows that one lookup reads. */
const CANDIDATES = 40;

export type Searchable<Row> = {
  startingWith: (term: string) => AsyncIterable<Row>;
  textsOf: (row: Row) => Texts;
};

/** `more` says that there may be rows which match and were not read. */
export type Matches<Row> = { rows: Row[]; more: boolean };

/**
 * Reads a row from each lookup in turn, until one runs out. A match is in every lookup, so that one
 * held them all, and a common term costs no more than the rarest.
 */
async function readInTurn<Row>(lookups: AsyncIterable<Row>[]): Promise<Matches<Row>> {
  const iterators = lookups.map((lookup) => lookup[Symbol.asyncIterator]());
  const rows: Row[] = [];
  while (rows.length < CANDIDATES * iterators.length) {
    const next = await iterators[rows.length % iterators.length]!.next();
    if (next.done) return { rows, more: false };
    rows.push(next.value);
  }
  return { rows, more: true };
}

/** The rows that have every part of the query, best first. */
export async function findByText<Row extends { _id: string }>(
  query: string,
  { startingWith, textsOf }: Searchable<Row>,
): Promise<Matches<Row>> {
  const parts = partsOf(query);
  if (parts.length === 0) return { rows: [], more: false };
  const bestFirst = (rows: Row[]): Row[] =>
    [...new Map(rows.map((row) => [row._id, row])).values()]
      .map((row) => ({ row, rank: rankOf(textsOf(row), parts) }))
      .filter(({ rank }) => rank !== NO_MATCH)
      .sort((a, b) => a.rank - b.rank)
      .map(({ row }) => row);

  const inARow = await readInTurn([startingWith(termOf(parts.join("")))]);
  const best = bestFirst(inARow.rows);
  const isWhole = parts.length === 1 && !inARow.more;
  if (isWhole || best.length === CANDIDATES) return { rows: best, more: inARow.more };

  // Ids that begin alike differ at the end. Elsewhere, a long part is likely a rare one.
  const ending = inARow.more ? wordsOf(query).slice(-1) : [];
  const rareFirst = [...ending, ...[...parts].sort((a, b) => b.length - a.length)];
  const terms = [...new Set(rareFirst.map(termOf))].slice(0, TERMS_LOOKED_UP);
  const { rows, more } = await readInTurn(terms.map(startingWith));
  return { rows: bestFirst([...best, ...rows]), more };
}
