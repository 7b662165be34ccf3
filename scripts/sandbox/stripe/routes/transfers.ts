import { z } from "zod";
import { datedPageParams, page, pageParams } from "../http/paging.ts";
import { amount, currency, metadata, text } from "../http/params.ts";
import { reverseTransfer } from "../money/reversals.ts";
import { SOURCE_TYPES } from "../money/sourceTypes.ts";
import { createTransfer } from "../money/transfers.ts";
import { retrieve, route } from "./route.ts";

const createParams = z
  .strictObject({
    description: text,
    metadata,
    source_transaction: text,
    source_type: z.enum(SOURCE_TYPES),
    transfer_group: text,
  })
  .partial()
  .extend({ amount, currency, destination: text });
const listParams = datedPageParams.extend({
  destination: text.optional(),
  transfer_group: text.optional(),
});
const reversalParams = z.strictObject({ amount, description: text, metadata }).partial();

export const transferRoutes = [
  route("POST /v1/transfers", "transfer", createParams, ({ world }, params) =>
    createTransfer(world, params),
  ),
  retrieve("/v1/transfers", "transfer", "transfers"),
  route("GET /v1/transfers", { data: "transfer" }, listParams, ({ world, path }, params) => {
    const { transfers } = world.objects;
    const { destination, transfer_group: group } = params;
    return page(path, params, {
      items:
        transfers.filteredBy("transfer_group", group) ??
        transfers.filteredBy("destination", destination) ??
        transfers.all,
      cursors: transfers,
      keep: (transfer) => !destination || transfer.destination === destination,
    });
  }),

  route("POST /v1/transfers/:id/reversals", "reversal", reversalParams, ({ world, id }, params) =>
    reverseTransfer(world, id, params),
  ),
  route(
    "GET /v1/transfers/:id/reversals",
    { data: "reversal" },
    pageParams,
    ({ world, id, path }, params) => {
      const { transfers, reversals } = world.objects;
      return page(path, params, {
        items: reversals.where("transfer", transfers.get(id).id),
        cursors: reversals,
      });
    },
  ),
];
