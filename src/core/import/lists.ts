import type { Table } from './table.ts';

/** A column of names with the columns that belong to it. Checklists that stand side by side are a list each. */
export interface List {
  namePlace: number;
  places: number[];
}

/** A column belongs to the names before it or, if one of its kind leads the table, to those after it. */
export function listsOf(fields: Table['fields']): List[] {
  const namePlaces = [...fields.keys()].filter((place) => fields[place] === 'name');
  const [first = -1] = namePlaces;
  function namePlaceOf(place: number): number {
    const before = namePlaces.filter((own) => own <= place).at(-1);
    const after = namePlaces.find((own) => own >= place);
    return (fields.indexOf(fields[place] ?? null) < first ? (after ?? before) : before) ?? first;
  }
  return (namePlaces.length > 0 ? namePlaces : [first]).map((namePlace) => ({
    namePlace,
    places: [...fields.keys()].filter((place) => namePlaceOf(place) === namePlace),
  }));
}
