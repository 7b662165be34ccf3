import { useEffect, useState } from "react";

// A page follows its record, so a form can vanish when someone else acts first. What was typed in
// it is then kept on screen.

type Rescued = { form: string; text: string };

let show: ((rescued: Rescued) => void) | undefined;

type Keeper = {
  /** Notes what has been typed and not sent. Blank text forgets it. */
  keep(form: string, text: string): void;
  /** One's own success removes a form too, so its text is rescued only if this fails. */
  sending<Result>(request: Promise<Result>): Promise<Result>;
};

export function useRescue(): Keeper {
  const [{ keeper, watch }] = useState(() => {
    let unsent: Rescued | undefined;
    let isGone = false;
    const rescue = (): void => (unsent && isGone ? show?.(unsent) : undefined);
    const keeper: Keeper = {
      keep: (form, text) => void (unsent = text.trim() ? { form, text } : undefined),
      sending(request) {
        const typed = unsent;
        unsent = undefined;
        return request.catch((error: unknown) => {
          unsent = typed;
          rescue();
          throw error;
        });
      },
    };
    function watch(): () => void {
      isGone = false;
      return () => {
        isGone = true;
        rescue();
      };
    }
    return { keeper, watch };
  });
  useEffect(watch, [watch]);
  return keeper;
}

export function RescuedText() {
  const [rescued, setRescued] = useState<Rescued>();
  useEffect(() => {
    show = setRescued;
  }, []);
  if (!rescued) return null;
  return (
    <div className="pointer-events-auto w-full max-w-md space-y-2 rounded-xl border border-amber-300 bg-amber-50 p-4 text-amber-950 shadow-lg">
      <p>
        <b className="font-semibold">“{rescued.form}” has closed before you finished.</b> Someone
        else may have acted first: the page shows how things stand.
      </p>
      <textarea
        readOnly
        rows={3}
        aria-label="What you had typed"
        className="control"
        value={rescued.text}
      />
      <button className="link max-sm:min-h-11" onClick={() => setRescued(undefined)}>
        Discard this text
      </button>
    </div>
  );
}
