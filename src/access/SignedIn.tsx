import { useQuery } from "convex/react";
import { createContext, use, useEffect } from "react";
import { Outlet } from "react-router";
import { api } from "../lib/convex";
import type { Result } from "../lib/types";
import { Loading } from "../ui/states";
import { reloadOnSignIn } from "./session";
import { SignInByEmail } from "./SignInPage";

type Me = Result<typeof api.access.sessions.me>;

const MeContext = createContext<Me | null>(null);

export const useMe = (): Me => use(MeContext)!;

export const useIsAdmin = (): boolean => useMe().role === "admin";

export function SignedIn() {
  const me = useQuery(api.access.sessions.me, {});
  useEffect(() => (me === null ? reloadOnSignIn() : undefined), [me]);
  if (me === undefined) return <Loading />;
  if (me === null) return <SignInByEmail />;
  return (
    <MeContext value={me}>
      <Outlet />
    </MeContext>
  );
}
