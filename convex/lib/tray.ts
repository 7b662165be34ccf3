import type { ActionCtx } from "../_generated/server";

/** Records that an action keeps for its next mutation. flows/sideRecords.ts opens and stores them. */
export class Tray<Item> {
  private readonly items = new WeakMap<ActionCtx, Item[]>();

  open(ctx: ActionCtx): void {
    this.items.set(ctx, []);
  }

  isOpen(ctx: ActionCtx): boolean {
    return this.items.has(ctx);
  }

  close(ctx: ActionCtx): void {
    this.items.delete(ctx);
  }

  /** False if it is not open, and the caller must store the record itself. */
  add(ctx: ActionCtx, ...items: Item[]): boolean {
    return this.items.get(ctx)?.push(...items) !== undefined;
  }

  take(ctx: ActionCtx): Item[] {
    return this.items.get(ctx)?.splice(0) ?? [];
  }
}
