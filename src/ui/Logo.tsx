import logo from "./logo.svg";

/** `compact` leaves only the mark on a phone. */
export function Logo({ compact = false }) {
  return (
    <span className="flex shrink-0 items-center gap-2 text-[15px] font-semibold tracking-tight">
      <img src={logo} alt="" className="size-6" />
      <span className={compact ? "max-sm:sr-only" : ""}>Holdback</span>
    </span>
  );
}
