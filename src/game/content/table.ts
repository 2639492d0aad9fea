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
