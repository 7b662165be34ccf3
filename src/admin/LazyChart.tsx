import { lazy, Suspense, type ComponentProps } from "react";

const Chart = lazy(() => import("./Chart"));

/** Recharts is larger than the rest of the admin, so no page waits for it. */
export function LazyChart(props: ComponentProps<typeof Chart>) {
  return (
    <Suspense
      fallback={<div role="progressbar" aria-label="Loading" className="h-60 rounded-lg bg-wash" />}
    >
      <Chart {...props} />
    </Suspense>
  );
}
