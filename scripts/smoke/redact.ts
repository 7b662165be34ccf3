const REMOVED = "[removed]";

/** Keys, whole or as Stripe masks them, then client secrets, Slack's tokens and email addresses. */
const SECRETS = [
  /\b(?:[a-z]k_(?:test|live)|whsec|hb)_[\w*.-]*[\w*]/g,
  /\b\w+_secret_\w+/g,
  /\bxox[a-z]-[\w-]+/g,
  /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g,
];
const URLS = /https?:\/\/[^\s"'<>]*[^\s"'<>.,;:)]/g;
/** Any other address may be a link that signs someone in, or opens their account. */
const HARMLESS_URL =
  /^https?:\/\/[\w.:[\]-]+\/(?:stripe\/(?:connect-)?webhook|slack\/interactions)$|^https:\/\/docs\.stripe\.com\/[\w/#-]*$/;

/** No step prints a secret itself, but steps quote what other services answered. */
export function redact(text: string, keys: string[]): string {
  const withoutLinks = text.replace(URLS, (url) => (HARMLESS_URL.test(url) ? url : REMOVED));
  return [...keys, ...SECRETS].reduce<string>(
    (rest, secret) => rest.replaceAll(secret, REMOVED),
    withoutLinks,
  );
}
