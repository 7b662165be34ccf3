// The shape of convex-test's private state, as of the pinned version.
import type { TransactionMetrics } from "convex/server";
import type { JSONValue } from "convex/values";
import type { Condition, Row } from "./sortedIndex.ts";

export type Query = {
  source: {
    type: "FullTableScan" | "IndexRange" | "Search";
    tableName?: string;
    indexName?: string;
    range?: { type: Condition["type"]; value: JSONValue }[];
  };
};

export type QueryPlan = {
  sortedDocs: Row[];
  filterFn(row: Row): boolean;
  limit: number | null;
  fieldPathsToSortBy: string[];
  order: "asc" | "desc";
};

export type PageRequest = {
  query: Query;
  cursor: string | null;
  endCursor?: string | null;
  pageSize: number;
};

export type Database = {
  _schema: { tables: Map<string, { documentType: unknown }> } | null;
  _documents: Record<string, Row>;
  _tableIds: Map<string, Set<string>>;
  _storage: Record<string, Blob>;
  _nextDocId: number;
  _lastCreationTime: number;
  _queryResults: Record<number, unknown>;
  /** One layer for each open transaction, outermost first. */
  _writes: Record<string, Row | null>[];
  _addWrite(id: string, row: Row | null): void;
  _validate(table: string, row: unknown): void;
  _validateId(table: string | undefined, id: string): void;
  _iterateDocs(table: string, visit: (row: Row) => void): void;
  _resolveQuerySource(query: Query): QueryPlan;
  _evaluateQuery(query: Query): Iterator<Row>;
  queryNext(queryId: number): { value: Row | null };
  paginate(request: PageRequest): unknown;
  get(table: string | undefined, id: string): Row | null;
  insert(table: string, fields: object): string;
  patch(table: string | undefined, id: string, value: Partial<Row>): void;
  replace(table: string | undefined, id: string, value: Partial<Row>): void;
  commit(commitTs: bigint | null): void;
};

export type MetricsTracker = {
  getTransactionMetrics(): TransactionMetrics;
  trackIndexRange(): void;
  trackRead(bytes: number): void;
  trackWrite(bytes: number): void;
  trackScheduledFunction(bytes: number): void;
};

export type State = {
  components: Record<string, { db: Database }>;
  syscall(op: string, json: string): string;
  jsSyscall(op: string, args: { blob?: Blob }): Promise<unknown>;
  asyncSyscall(op: string, json: string): Promise<string>;
  transactionManager: {
    begin(nested: boolean, limits: unknown): Promise<void>;
    commit(nested: boolean): bigint | null;
    rollback(nested: boolean): void;
    getTime(): number;
    /** Null between transactions. */
    getMetricsTracker(): MetricsTracker | null;
  };
};
