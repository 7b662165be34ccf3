// The replies and reads that several steps share.
import { unwrap, type components, type HoldbackClient } from "holdback/client";

type Schemas = components["schemas"];
export type Examination = Schemas["Examination"];
export type Incident = Schemas["Incident"];
export type Order = Schemas["Order"];
export type Party = Schemas["Party"];
export type Reconciliation = Schemas["Reconciliation"];
export type Settings = Schemas["Settings"];

/** For a route whose path has an `{id}`. */
export const withId = (id: string) => ({ params: { path: { id } } });

export async function allOf<Row>(list: AsyncIterable<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of list) rows.push(row);
  return rows;
}

export function readOrder(holdback: HoldbackClient, id: string): Promise<Order> {
  return unwrap(holdback.GET("/v1/orders/{id}", withId(id)));
}

export function openIncidents(holdback: HoldbackClient): Promise<Incident[]> {
  return allOf(holdback.list("/v1/incidents", { params: { query: { state: "open" } } }));
}
