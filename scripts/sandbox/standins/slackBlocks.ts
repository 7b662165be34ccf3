import * as z from "zod";

const text = (max: number) =>
  z.looseObject({ type: z.enum(["plain_text", "mrkdwn"]), text: z.string().min(1).max(max) });
const plainText = (max: number) => text(max).extend({ type: z.literal("plain_text") });

const Button = z.looseObject({
  type: z.literal("button"),
  text: plainText(75),
  action_id: z.string().min(1).max(255).optional(),
  value: z.string().min(1).max(2000).optional(),
  style: z.enum(["primary", "danger"]).optional(),
  url: z.string().max(3000).optional(),
});

function areDistinct(ids: (string | undefined)[]): boolean {
  const given = ids.filter((id) => id !== undefined);
  return new Set(given).size === given.length;
}

const block = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.looseObject({ type: z.literal(type), block_id: z.string().max(255).optional(), ...shape });

/** Slack's limits on the kinds of block that an alert uses. Other kinds are refused. */
export const Blocks = z
  .array(
    z.discriminatedUnion("type", [
      block("header", { text: plainText(150) }),
      block("section", {
        text: text(3000).optional(),
        fields: z.array(text(2000)).min(1).max(10).optional(),
        accessory: Button.optional(),
      }).refine((section) => section.text ?? section.fields, "A section needs text or fields"),
      block("context", { elements: z.array(text(3000)).min(1).max(10) }),
      block("actions", { elements: z.array(Button).min(1).max(25) }).refine(
        ({ elements }) => areDistinct(elements.map((button) => button.action_id)),
        "An action_id is used twice",
      ),
      block("divider", {}),
    ]),
  )
  .max(50)
  .refine((blocks) => areDistinct(blocks.map((each) => each.block_id)), "A block_id is used twice");

export type Block = z.infer<typeof Blocks>[number];
export type Button = z.infer<typeof Button>;
