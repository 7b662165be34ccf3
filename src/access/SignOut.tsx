import { LogOut } from "lucide-react";
import { Button } from "../ui/Button";
import { signOut } from "./session";

export function SignOut() {
  return (
    <Button variant="ghost" small aria-label="Sign out" title="Sign out" onClick={signOut}>
      <LogOut size={16} />
    </Button>
  );
}
