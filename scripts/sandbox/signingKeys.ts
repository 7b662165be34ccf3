import { calculateJwkThumbprint, exportJWK, generateKeyPair } from "jose";

export type SigningKeys = { JWT_PRIVATE_KEY: string; JWKS: string };

const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64");

/** A new key pair for sign-in tokens, as the two environment variables that hold it. */
export async function generateSigningKeys(): Promise<SigningKeys> {
  const { privateKey, publicKey } = await generateKeyPair("ES256", { extractable: true });
  const publicJwk = await exportJWK(publicKey);
  const labels = { kid: await calculateJwkThumbprint(publicJwk), alg: "ES256", use: "sig" };
  const jwks = { keys: [{ ...publicJwk, ...labels }] };
  return {
    JWT_PRIVATE_KEY: encode({ ...(await exportJWK(privateKey)), ...labels }),
    JWKS: `data:text/plain;charset=utf-8;base64,${encode(jwks)}`,
  };
}
