import { refuse } from "./errors";

/** One row of a state machine. */
export type Transition<State extends string, Event extends string, Who extends string> = {
  from: readonly State[];
  event: Event;
  who: readonly Who[];
  /** Several, when the event's details choose among them. */
  to: readonly State[];
};

type AnyTransition = Transition<string, string, string>;

export function words(name: string): string {
  return name.replaceAll("_", " ");
}

export function rowsFrom<Row extends AnyTransition>(
  table: readonly Row[],
  from: Row["from"][number],
  who: Row["who"][number],
): Row[] {
  return table.filter((row) => row.from.includes(from) && row.who.includes(who));
}

/** The row that allows a step. Refuses an actor who never may, then a step out of turn. */
export function requireRow<Row extends AnyTransition>(
  noun: string,
  table: readonly Row[],
  step: { from: Row["from"][number]; event: Row["event"]; who: Row["who"][number] },
): Row {
  const { from, event, who } = step;
  const allowed = rowsFrom(table, from, who).find((row) => row.event === event);
  if (allowed) return allowed;
  const actors = new Set(table.flatMap((row) => (row.event === event ? row.who : [])));
  if (!actors.has(who)) {
    const message = `Only the ${[...actors].join(" or ")} can take the step "${words(event)}" on this ${noun}.`;
    refuse("forbidden", message, "actor");
  }
  const message = `This ${noun} is ${words(from)}, so the ${who} cannot take the step "${words(event)}" now.`;
  refuse("wrong_state", message);
}
