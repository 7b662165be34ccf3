// Checks a deployment's address and key before a command sends the one to the other.
import { isLoopback } from "../../convex/notify/delivery/addresses.ts";

export const WHICH_URL = "Give the URL of its HTTP actions, such as https://<name>.convex.site.";

/** A key that is sent there is encrypted, or never leaves this machine. */
export function isSafeForKeys(url: URL): boolean {
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));
}

/** With no slash at its end. */
export function deploymentUrl(given: string | undefined): string {
  if (!given) throw new Error(`No deployment is named. Set HOLDBACK_URL. ${WHICH_URL}`);
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    // It is not echoed, since a key put in its place would end up in a log.
    throw new Error(`The deployment's address is not a plain http(s) URL. ${WHICH_URL}`);
  }
  if (!isSafeForKeys(url)) {
    throw new Error(`The key would travel to ${url.host} unencrypted. Use https.`);
  }
  if (url.hostname.endsWith(".convex.cloud")) {
    throw new Error(`The REST API is at ${url.origin.replace(/cloud$/, "site")}. Use that URL.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

export function adminKey(given: string | undefined): string {
  const key = given?.trim();
  if (!key) throw new Error("Set HOLDBACK_API_KEY to an API key with the admin scope.");
  // The Convex keys that sit beside it in a shell must not be sent by mistake.
  if (!/^hb_[\w-]+$/.test(key))
    throw new Error("That is no Holdback API key: they start with hb_.");
  return key;
}
