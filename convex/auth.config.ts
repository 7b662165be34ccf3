import type { AuthConfig } from "convex/server";

// To trust the marketplace's own OIDC issuer, add an entry here: see docs/integration.md.
export default {
  providers: [
    {
      type: "customJwt",
      applicationID: "holdback",
      issuer: process.env.CONVEX_SITE_URL!,
      jwks: process.env.JWKS!,
      algorithm: "ES256",
    },
  ],
} satisfies AuthConfig;
