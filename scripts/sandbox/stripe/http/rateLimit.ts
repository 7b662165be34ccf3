/** A sliding window over the clock. A refused call does not count. */
export class RateLimit {
  callsPerSecond: number;
  private admitted: number[] = [];

  constructor(callsPerSecond = 25) {
    this.callsPerSecond = callsPerSecond;
  }

  admit(): boolean {
    if (this.callsPerSecond === Infinity) return true;
    const now = Date.now();
    this.admitted = this.admitted.filter((at) => at > now - 1000 && at <= now);
    if (this.admitted.length >= this.callsPerSecond) return false;
    this.admitted.push(now);
    return true;
  }
}
