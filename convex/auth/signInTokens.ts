import { base64url } from "jose";
import { env } from "../lib/env";
import { sha256 } from "../lib/secrets";

const encoder = new TextEncoder();

/**
 * A sign-in token is a row's id and a signature of it. The database and the outbox hold only
 * the id, so neither a backup nor a dashboard reader can sign in as anyone.
 */
async function signInToken(linkId: string): Promise<string> {
  const key = await crypto.subtle.importKey(
    "raw",
    encoder.encode(env().JWT_PRIVATE_KEY),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["sign"],
  );
  const signature = await crypto.subtle.sign("HMAC", key, encoder.encode(`sign-in ${linkId}`));
  return `${base64url.encode(linkId)}.${base64url.encode(new Uint8Array(signature))}`;
}

/** The token is in the fragment, which browsers send to no server. */
export async function signInUrl(linkId: string): Promise<string> {
  return `${env().APP_URL}/sign-in#${await signInToken(linkId)}`;
}

export async function linkIdIn(token: string): Promise<string | null> {
  const encodedId = /^((?:[\w-]{4})*(?:[\w-]{2,3})?)\./.exec(token)?.[1];
  if (!encodedId) return null;
  const linkId = new TextDecoder().decode(base64url.decode(encodedId));
  // Comparing hashes leaks nothing through timing.
  return (await sha256(await signInToken(linkId))) === (await sha256(token)) ? linkId : null;
}
