import { LIMITS } from "../../../convex/lib/limits.ts";
import { times } from "../stage.ts";

/** The most bytes that a text of this many characters can take. */
export const longest = (characters: number, start = ""): string => start.padEnd(characters, "語");

export const longId = (id: string): string => `${id}-`.padEnd(LIMITS.idChars, "x");

/** The largest note. */
export const WORDY = {
  text: longest(LIMITS.textChars),
  links: times(LIMITS.linkCharsPerNote / LIMITS.urlChars, (n) =>
    longest(LIMITS.urlChars, `https://test.example/${n}/`),
  ),
};
