/** The row of a content table that state names by id. Throws on an id that the table lacks. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, id: string): Row {
  const row = table[id];
  if (row === undefined) throw new Error(`No "${id}" among: ${Object.keys(table).join(', ')}`);
  return row;
}

/** A table's ids, in the order in which they are written. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

/** Something with a place among its kind. Lists and seeded draws follow that order. */
export interface Ordered {
  /** Without it, a thing comes after those that have one, by its id. */
  order?: number;
}

/** A table of the things that a folder's index exports, in their order. */
export function tableOf<Rows extends Record<string, Ordered>>(rows: Rows): Rows {
  const placeOf = (id: string): number => rows[id]!.order ?? Number.MAX_SAFE_INTEGER;
  const ids = Object.keys(rows).sort((a, b) => placeOf(a) - placeOf(b) || (a < b ? -1 : 1));
  return Object.fromEntries(ids.map((id) => [id, rows[id]])) as Rows;
}

type RowsWith<Rows, Field extends string> = {
  [Id in keyof Rows as Field extends keyof Rows[Id] ? Id : never]: Rows[Id];
};

/** The rows of a table that have a field. */
export function rowsWith<Rows extends Record<string, object>, Field extends string>(
  rows: Rows,
  field: Field,
): RowsWith<Rows, Field> {
  return Object.fromEntries(Object.entries(rows).filter(([, row]) => field in row)) as RowsWith<
    Rows,
    Field
  >;
}
