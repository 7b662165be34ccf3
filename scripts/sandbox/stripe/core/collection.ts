import { insertSorted } from "../../sorted.ts";
import { noSuch } from "./errors.ts";

export interface Stored {
  id: string;
  created: number;
}

/** Objects of one kind, oldest first, with indexes on fields that never change. */
export class Collection<T extends Stored, Field extends keyof T = never> {
  readonly all: T[] = [];
  private readonly noun: string;
  private readonly byId = new Map<string, T>();
  private readonly indexes: Map<Field, Map<unknown, T[]>>;

  constructor(noun: string, indexed: Field[] = []) {
    this.noun = noun;
    this.indexes = new Map(indexed.map((field) => [field, new Map<unknown, T[]>()]));
  }

  add(item: T): T {
    this.byId.set(item.id, item);
    for (const list of this.listsOf(item)) insertSorted(list, item, ({ created }) => created);
    return item;
  }

  /** Takes an object out of every list. Others can still refer to it by id. */
  unlist(item: T): void {
    for (const list of this.listsOf(item)) {
      if (list.includes(item)) list.splice(list.indexOf(item), 1);
    }
  }

  find(id: string | null | undefined): T | undefined {
    return id ? this.byId.get(id) : undefined;
  }

  get(id: string, param?: string): T {
    const item = this.byId.get(id);
    if (!item) throw noSuch(this.noun, id, param);
    return item;
  }

  /** The objects whose field has this value, or `undefined` when no value is asked for. */
  filteredBy(field: Field, value: string | undefined): readonly T[] | undefined {
    return value === undefined ? undefined : this.where(field, value);
  }

  where(field: Field, value: string): readonly T[] {
    return this.indexes.get(field)?.get(value) ?? [];
  }

  private listsOf(item: T): T[][] {
    const lists = [this.all];
    for (const [field, index] of this.indexes) {
      const list = index.get(item[field]) ?? [];
      index.set(item[field], list);
      lists.push(list);
    }
    return lists;
  }
}
