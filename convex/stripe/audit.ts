import { internalMutation } from "../_generated/server";
import { stripeWriteFields } from "./tables";

export const record = internalMutation({
  args: stripeWriteFields,
  handler: async (ctx, write): Promise<void> => {
    await ctx.db.insert("stripeWrites", write);
  },
});
