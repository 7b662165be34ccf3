import { vi } from "vitest";
import { main } from "../cli/main.ts";

/** Runs the `holdback` command in this process, and collects what it prints. */
export async function holdback(...args: string[]) {
  const spies = (["log", "error"] as const).map((stream) =>
    vi.spyOn(console, stream).mockImplementation(() => {}),
  );
  const exitCode = await main(args);
  const [stdout = "", stderr = ""] = spies.map(({ mock }) =>
    mock.calls.map((line) => `${line}\n`).join(""),
  );
  for (const spy of spies) spy.mockRestore();
  return { exitCode, stdout, stderr };
}
