export type Command = {
  summary: string;
  help: string;
  /** Resolves to the exit code. What it throws is shown as one line, and exits with 2. */
  run(args: string[]): Promise<number>;
};
