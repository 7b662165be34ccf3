import { MINUTE_MS } from "../../convex/lib/time";
import { api, convex } from "../lib/convex";

// Each window keeps its own sign-in, so two windows can be two people. A window that has none
// starts with the browser's latest, so a link from Slack opens signed in.

const KEY = "holdback.session";
/** A token lasts an hour, which leaves many tries if renewing fails. */
const RENEW_AFTER_MS = 20 * MINUTE_MS;

type Session = { jwt: string; savedAt: number; signInId: string };

const signOuts = new BroadcastChannel(KEY);

function read(storage: Storage): Session | null {
  return JSON.parse(storage.getItem(KEY) ?? "null") as Session | null;
}

function save(jwt: string, signInId: string): void {
  const json = JSON.stringify({ jwt, signInId, savedAt: Date.now() } satisfies Session);
  sessionStorage.setItem(KEY, json);
  localStorage.setItem(KEY, json);
}

function present(jwt: string): void {
  convex.setAuth(
    () => Promise.resolve(jwt),
    (accepted) => {
      if (accepted) return;
      for (const storage of [sessionStorage, localStorage]) {
        if (read(storage)?.jwt === jwt) storage.removeItem(KEY);
      }
    },
  );
}

async function renewIfDue(): Promise<void> {
  const session = read(sessionStorage);
  if (!session || Date.now() - session.savedAt < RENEW_AFTER_MS) return;
  // On a failure the old token stays in use, for as long as the server takes it.
  const fresh = await convex.action(api.access.sessions.renew, {}).catch(() => null);
  if (!fresh || read(sessionStorage)?.jwt !== session.jwt) return;
  save(fresh.jwt, session.signInId);
  present(fresh.jwt);
}

function leave(): void {
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
  location.assign("/sign-in");
}

export function resumeSession(): void {
  const session = read(sessionStorage) ?? read(localStorage);
  if (!session) return;
  sessionStorage.setItem(KEY, JSON.stringify(session));
  present(session.jwt);
  void renewIfDue();
  setInterval(renewIfDue, MINUTE_MS);
  signOuts.onmessage = ({ data }) => data === session.signInId && leave();
}

/** Spends a link's token. The page then loads afresh, so nothing of the last person is left. */
export async function signIn(token: string, destination = "/"): Promise<void> {
  const { jwt } = await convex.action(api.access.sessions.start, { token });
  save(jwt, crypto.randomUUID());
  location.replace(destination);
}

/** Also signs out the other windows that share this sign-in. */
export function signOut(): void {
  signOuts.postMessage(read(sessionStorage)?.signInId);
  leave();
}

/** For a window that waits while its link is opened in another. Returns how to stop. */
export function reloadOnSignIn(): () => void {
  const reload = ({ key, newValue }: StorageEvent) => key === KEY && newValue && location.reload();
  addEventListener("storage", reload);
  return () => removeEventListener("storage", reload);
}
