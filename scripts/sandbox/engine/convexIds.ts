// convex-test reads a row's table from its id, which a real Convex id does not spell out. This
// makes it accept the ids of an export, by patching its private state.
import type { Database, State } from "./internals.types.ts";
import type { Row } from "./sortedIndex.ts";
import { isConvexId, tableOf } from "./tables.ts";

/** Rewrites a validator's JSON. The id of a row that was deleted before the export has no table. */
export function idsAsStrings(validator: string): string {
  return JSON.stringify(JSON.parse(validator), (_name, part: { type?: unknown } | null) =>
    part?.type === "id" ? { type: "string" } : part,
  );
}

function acceptConvexIdsIn(db: Database): void {
  for (const table of db._schema?.tables.values() ?? []) {
    table.documentType = JSON.parse(idsAsStrings(JSON.stringify(table.documentType)));
  }

  const { _validateId, commit } = db;
  db._validateId = (table, id) => {
    const known = isConvexId(id) ? tableOf(id) : undefined;
    if (known !== id) _validateId.call(db, table, known ? `0${known}` : id);
  };

  for (const method of ["patch", "replace"] as const) {
    const stock = db[method];
    db[method] = (table, id, value) => {
      const row = isConvexId(id) ? db.get(table, id) : null;
      if (!row) return stock.call(db, table, id, value);
      // convex-test checks and merges the row under an id of its own kind.
      const alias = `0${tableOf(id)}`;
      const aliased: Database = Object.create(db, {
        get: { value: () => ({ ...row, _id: alias }) },
        _addWrite: { value: (_: string, next: Row) => db._addWrite(id, { ...next, _id: id }) },
      });
      stock.call(aliased, table, alias, value._id === id ? { ...value, _id: alias } : value);
    };
  }

  db.commit = (commitTs) => {
    const writes = db._writes.length === 1 ? Object.entries(db._writes[0] ?? {}) : [];
    commit.call(db, commitTs);
    for (const [id, row] of writes) if (!row) db._tableIds.get(tableOf(id))?.delete(id);
  };
}

export function acceptConvexIds(state: State): void {
  for (const { db } of Object.values(state.components)) acceptConvexIdsIn(db);
  const stock = state.syscall;
  state.syscall = (op, json) => {
    if (op !== "1.0/db/normalizeId") return stock(op, json);
    const { table, idString: id } = JSON.parse(json) as { table: string; idString: string };
    if (!isConvexId(id)) return stock(op, json);
    return JSON.stringify({ id: tableOf(id) === table ? id : null });
  };
}
