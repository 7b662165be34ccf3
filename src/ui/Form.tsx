import { createContext, use, useState, type FormEvent, type ReactNode } from "react";
import { parseAmount, parseWhole } from "../lib/parse";
import { orProblem, Problem, problemOf } from "../lib/problems";
import { Button, useOnce, type Look } from "./Button";

/** Reads a form's fields by name. One that cannot be read throws a problem about that field. */
function valuesOf(data: FormData, wasEdited: (name: string) => boolean) {
  const text = (name: string): string => String(data.get(name) ?? "").trim();
  function parsed<T>(name: string, parse: (typed: string) => T): T {
    const value = orProblem(() => parse(text(name)));
    if (value instanceof Problem) throw new Problem(value.message, name);
    return value;
  }
  const amount = (name: string, currency: string): number =>
    parsed(name, (typed) => parseAmount(typed, currency));
  return {
    text,
    parsed,
    /** So that saving a form does not undo what someone else has changed since it opened. */
    ifChanged: <T,>(name: string, read: (name: string) => T): T | undefined =>
      wasEdited(name) ? read(name) : undefined,
    /** Of fields that are named by currency: the amounts that were edited. An emptied one is null. */
    changedAmounts: (currencies: string[]): Record<string, number | null> =>
      Object.fromEntries(
        currencies
          .filter(wasEdited)
          .map((code) => [code, text(code) === "" ? null : amount(code, code)]),
      ),
    has: (name: string): boolean => text(name) !== "",
    whole: (name: string): number => parsed(name, parseWhole),
    amount,
  };
}

export type Values = ReturnType<typeof valuesOf>;

type FormState = { pending: boolean; problem?: Problem; field?: string };

const FormContext = createContext<FormState>({ pending: false });

/** The problem with a field, with the API's name for it replaced by its label. */
export function useFieldProblem(name: string, label: string): string | undefined {
  const { problem, field } = use(FormContext);
  if (!problem || field !== name) return undefined;
  const { message, field: path = name } = problem;
  return message.startsWith(path) ? label + message.slice(path.length) : message;
}

/** Which fields a person has changed from what the form first showed. */
function useEdits() {
  const [edits] = useState(() => {
    let first: FormData | undefined;
    const touched = new Set<string>();
    return {
      start: (form: HTMLFormElement | null): void => void (form && (first = new FormData(form))),
      note: ({ target }: FormEvent): void => void touched.add((target as HTMLInputElement).name),
      has: (name: string, now: FormData): boolean =>
        touched.has(name) && now.get(name) !== first?.get(name),
    };
  });
  return edits;
}

type FormProps = {
  onSubmit: (values: Values) => Promise<unknown>;
  onType?: (form: HTMLFormElement) => void;
  children: ReactNode;
};

/** Fields keep their own text, so a refusal loses nothing that was typed. */
export function Form({ onSubmit, onType, children }: FormProps) {
  const [pending, once] = useOnce();
  const [failure, setFailure] = useState<Omit<FormState, "pending">>({});
  const { start, ...edits } = useEdits();

  async function submit(form: HTMLFormElement): Promise<void> {
    setFailure({});
    try {
      const data = new FormData(form);
      await onSubmit(valuesOf(data, (name) => edits.has(name, data)));
    } catch (error) {
      const problem = problemOf(error);
      const name = problem.field?.split(/[.[]/)[0] ?? "";
      const input = form.elements.namedItem(name);
      setFailure({ problem, field: input ? name : undefined });
      if (input instanceof HTMLElement) input.focus();
    }
  }

  return (
    <FormContext value={{ pending, ...failure }}>
      <form
        noValidate
        ref={start}
        onInput={(event) => {
          edits.note(event);
          onType?.(event.currentTarget);
        }}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          // React would carry a dialog's submit up to the form that opened it.
          event.stopPropagation();
          const form = event.currentTarget;
          once(() => submit(form));
        }}
      >
        {children}
      </form>
    </FormContext>
  );
}

type SubmitProps = Look & { children: ReactNode; beside?: ReactNode; disabled?: boolean };

/** The form's button, under any problem that belongs to no field. */
export function Submit({ beside, ...button }: SubmitProps) {
  const { pending, problem, field } = use(FormContext);
  return (
    <>
      {problem && !field && (
        <p role="alert" className="rounded-lg bg-red-50 px-3 py-2 text-red-800">
          {problem.message}
        </p>
      )}
      <div className="flex flex-wrap justify-end gap-2 pt-1">
        {beside}
        <Button type="submit" variant="primary" aria-disabled={pending} {...button} />
      </div>
    </>
  );
}
