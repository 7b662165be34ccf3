import { Plus, X } from "lucide-react";
import { LIMITS } from "../../../convex/lib/limits";
import { Button } from "../../ui/Button";
import { AmountField, TextField } from "../../ui/fields";
import type { Draft } from "./bands";

type Props = {
  legend: string;
  currency: string;
  drafts: Draft[];
  problems: Partial<Draft>[];
  onChange: (drafts: Draft[]) => void;
};

export function BandFields({ legend, currency, drafts, problems, onChange }: Props) {
  const last = drafts.length - 1;
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="mb-2 text-xs font-semibold tracking-wide text-muted uppercase">
        {legend}
      </legend>
      {drafts.map((draft, index) => {
        const wire = (name: keyof Draft) => ({
          name,
          value: draft[name],
          problem: problems[index]?.[name],
          onChange: ({ target }: { target: HTMLInputElement }) =>
            onChange(drafts.with(index, { ...draft, [name]: target.value })),
        });
        return (
          <div key={index} className="grid grid-cols-[2fr_3fr_2.25rem] items-start gap-2">
            <TextField
              label={index === 0 ? "Rate" : "Then"}
              inputMode="decimal"
              {...wire("rate")}
            />
            {index < last ? (
              <>
                <AmountField label="Up to" currency={currency} {...wire("upTo")} />
                <div className="pt-7">
                  <Button
                    variant="ghost"
                    small
                    aria-label={`Remove band ${index + 1}`}
                    onClick={() => onChange(drafts.toSpliced(index, 1))}
                  >
                    <X size={15} />
                  </Button>
                </div>
              </>
            ) : (
              <p className="pt-8.5 text-muted">
                {index === 0 ? "of the whole price" : "of the rest"}
              </p>
            )}
          </div>
        );
      })}
      <Button
        small
        disabled={drafts.length >= LIMITS.bandsPerFee}
        onClick={() => onChange(drafts.toSpliced(last, 0, { upTo: "", rate: drafts[last]!.rate }))}
      >
        <Plus size={14} /> Add a band
      </Button>
    </fieldset>
  );
}
