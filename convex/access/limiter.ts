import { RateLimiter } from "@convex-dev/rate-limiter";
import { components } from "../_generated/api";
import { LIMITS } from "../lib/limits";
import { HOUR_MS, SECOND_MS } from "../lib/time";

export const limiter = new RateLimiter(components.rateLimiter, {
  requests: {
    kind: "token bucket",
    rate: LIMITS.requestsPerSecond,
    period: SECOND_MS,
    capacity: LIMITS.requestBurst,
    shards: 20,
  },
  signInEmails: { kind: "token bucket", rate: 5, period: HOUR_MS },
});
