import { ConvexReactClient } from "convex/react";
import { SECOND_MS } from "../../convex/lib/time";
import { Problem } from "./problems";

const SLOW_MS = 4 * SECOND_MS;

/**
 * Convex queues a request that is made offline, and sends it whenever the connection returns. By
 * then the person may have changed their mind, so this client refuses it.
 */
export class Client extends ConvexReactClient {
  /** Hears of a mutation that has left but has no answer. It cannot be taken back. */
  onSlowMutation?: (answer: Promise<unknown>) => void;

  constructor(url: string) {
    super(url, {
      // It would log each refusal as an error. Pages show those, and log only the unexpected.
      logger: false,
      // It would also ask during an action that the page began by itself, such as reading the time.
      unsavedChangesWarning: false,
    });
  }

  override mutation: ConvexReactClient["mutation"] = async (mutation, ...args) => {
    this.requireConnection();
    const answer = super.mutation(mutation, ...args);
    const timer = setTimeout(() => this.onSlowMutation?.(answer), SLOW_MS);
    // If the connection has died, only this page can send it again.
    const askBeforeLeaving = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askBeforeLeaving);
    return answer.finally(() => {
      clearTimeout(timer);
      removeEventListener("beforeunload", askBeforeLeaving);
    });
  };

  override action: ConvexReactClient["action"] = async (action, ...args) => {
    this.requireConnection();
    return super.action(action, ...args);
  };

  private requireConnection(): void {
    const { hasEverConnected, isWebSocketConnected } = this.connectionState();
    if (hasEverConnected && !isWebSocketConnected) {
      throw new Problem("You are offline, so nothing was sent. Try again when you are connected.");
    }
  }
}
