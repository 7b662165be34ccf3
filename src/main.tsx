import { ConvexProvider } from "convex/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { refusalIn } from "../convex/lib/errors";
import { resumeSession } from "./access/session";
import { App } from "./App";
import { followServerClock } from "./lib/clock";
import { convex } from "./lib/convex";

resumeSession();
followServerClock();

/** A refusal, such as an order that does not exist, is an answer and has its own page. */
function onCaughtError(error: unknown): void {
  if (!refusalIn(error)) console.error(error);
}

createRoot(document.getElementById("root")!, { onCaughtError }).render(
  <StrictMode>
    <ConvexProvider client={convex}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </ConvexProvider>
  </StrictMode>,
);
