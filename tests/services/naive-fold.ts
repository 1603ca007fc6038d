// A second, deliberately simple statement of the fold. It shares no code with the product: it keeps every event,
// and works each ISIN out from the start whenever it is asked.

export type Cells = Record<string, string>;

export type NaiveEvent =
  | { kind: 'import'; official: boolean; rows: Record<string, Cells>; extraGoesTo: string | null; undone?: boolean }
  | { kind: 'edit'; isin: string; field: string; value: string; sourceThen: string };

const EX_POST = ['exPostCost', 'exPostTransaction', 'periodEnd'];

/** What a row says: values, and '' for the fields that it clears. */
function statements(event: NaiveEvent & { kind: 'import' }, { extra, ...cells }: Cells): Cells {
  const said = Object.entries(cells).filter(([, text]) => text !== '[IGNORE]' && (text !== '' || event.official));
  if (extra && event.extraGoesTo) said.push([event.extraGoesTo, extra]);
  return Object.fromEntries(said);
}

/** What the record shows, and what the files last said. */
export function naiveRecord(events: NaiveEvent[], isin: string): { shown: Cells; source: Cells } | undefined {
  const shown: Cells = {};
  const source: Cells = {};
  /** For each edited field, what the source was saying at each edit since a file last spoke of it. */
  const edited = new Map<string, string[]>();
  let imported = false;

  for (const event of events) {
    if (event.kind === 'edit') {
      if (event.isin !== isin) continue;
      shown[event.field] = event.value;
      edited.set(event.field, [...(edited.get(event.field) ?? []), event.sourceThen]);
      continue;
    }
    if (event.undone || !event.rows[isin]) continue;
    imported = true;
    const said = statements(event, event.rows[isin]);
    if (said.date && shown.date && said.date < shown.date) continue;

    if (said.exPostSwitch === 'N') {
      const staysOn = shown.exPostSwitch === 'Y';
      for (const field of EX_POST) if (staysOn || said[field] === '') delete said[field];
      if (staysOn) delete said.exPostSwitch;
    }
    if (
      said.periodEnd &&
      shown.periodEnd &&
      said.periodEnd !== shown.periodEnd &&
      said.periodEnd !== source.periodEnd
    ) {
      for (const field of EX_POST) {
        said[field] ??= '';
        edited.delete(field);
      }
    }
    for (const [field, value] of Object.entries(said)) {
      const repeats = edited.has(field) && [source[field] ?? '', ...edited.get(field)].includes(value);
      source[field] = value;
      if (repeats) edited.set(field, []);
      else {
        edited.delete(field);
        shown[field] = value;
      }
    }
  }
  return imported ? { shown, source } : undefined;
}
