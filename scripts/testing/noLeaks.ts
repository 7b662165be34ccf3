// Test files share a process. This fails the file that leaves it changed, and not a later one.
import { afterAll, expect } from "vitest";

const shared = () => ({ Date, now: Date.now, random: Math.random, fetch, env: { ...process.env } });
const before = shared();

afterAll(() => expect(shared(), "what the next test file inherits").toEqual(before));
