import type { CellSource, Contribution } from '@/lib/record/contribution';
import { byId, type Flag } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

// The rows of one file have the same fields, the same blanks and many of the same values. So each is stored as its
// differences from the file's first row, which its import keeps as the `dictionary`.

/**
 * One step along the model's cells. A number takes that many as they are or, below zero, passes them over. A text gives
 * the next one another text. A pair is a cell of the row's own.
 */
type Difference<T> = number | string | [id: string, cell: T];

export type PackedRow = [
  rest: Omit<Contribution, 'values' | 'flagged' | 'sources' | 'cleared' | 'further'>,
  values: Difference<string>[],
  flagged: Difference<Flag>[],
  sources: Difference<CellSource>[],
  cleared: Difference<null>[],
  further?: PackedRow[],
];

/** Edits, the rows of small files and what 0.1.0 stored are plain. */
export type StoredContribution = Contribution | PackedRow;

/** How one kind of cell is compared with the model's, and made from it. */
interface CellKind<T> {
  /** True if they are the same, the cell's text if nothing else differs, else false. */
  compare(cell: T, model: T): boolean | string;
  withText(model: T, text: string): T;
}

const VALUE: CellKind<string> = { compare: (value, model) => value === model || value, withText: (_, text) => text };

const BLANK: CellKind<null> = { compare: () => true, withText: () => null };

const isSameBeside = (one: object, other: object): boolean =>
  Object.entries(one).every(([key, it]) => key === 'text' || it === (other as Record<string, unknown>)[key]);

/** What was done to a cell is mostly the same down its column. */
const described = <T extends { text?: string }>(): CellKind<T> => ({
  compare: (cell, model) =>
    isSameBeside(cell, model) && isSameBeside(model, cell) && (cell.text === model.text || (cell.text ?? false)),
  withText: (model, text) => ({ ...model, text }),
});

/** The model's cells of one kind, in their order, which the differences keep. */
class ModelCells<T> {
  private readonly ids: string[];
  private readonly cells: T[];
  private readonly places: Map<string, number>;

  constructor(
    entries: [string, T][],
    private readonly kind: CellKind<T>,
  ) {
    this.ids = entries.map(([id]) => id);
    this.cells = entries.map(([, cell]) => cell);
    this.places = new Map(this.ids.map((id, place) => [id, place]));
  }

  differences(ids: string[], cellOf: (id: string) => T): Difference<T>[] {
    const steps: Difference<T>[] = [];
    let [next, run] = [0, 0];
    for (const id of ids) {
      const place = this.ids[next] === id ? next : (this.places.get(id) ?? -1);
      const cell = cellOf(id);
      const compared = place >= next && this.kind.compare(cell, this.cells[place] as T);
      if (run > 0 && (compared !== true || place > next)) {
        steps.push(run);
        run = 0;
      }
      if (compared === false) {
        steps.push([id, cell]);
        continue;
      }
      if (place > next) steps.push(next - place);
      if (compared === true) run++;
      else steps.push(compared);
      next = place + 1;
    }
    if (run > 0) steps.push(run);
    return steps;
  }

  restore(steps: Difference<T>[], put: (id: string, cell: T) => void): void {
    const { ids, cells } = this;
    let next = 0;
    for (const step of steps) {
      if (Array.isArray(step)) put(step[0], step[1]);
      else if (typeof step === 'string') put(ids[next] as string, this.kind.withText(cells[next++] as T, step));
      else if (step < 0) next -= step;
      else for (const end = next + step; next < end; next++) put(ids[next] as string, cells[next] as T);
    }
  }

  pack(cells: Record<string, T>): Difference<T>[] {
    return this.differences(Object.keys(cells), (id) => cells[id] as T);
  }

  unpack(steps: Difference<T>[]): Record<string, T> {
    const cells = byId<T>();
    this.restore(steps, (id, cell) => {
      cells[id] = cell;
    });
    return cells;
  }
}

class Model {
  private readonly values: ModelCells<string>;
  private readonly flagged: ModelCells<Flag>;
  private readonly sources: ModelCells<CellSource>;
  private readonly cleared: ModelCells<null>;

  constructor({ values = {}, flagged = {}, sources = {}, cleared = [] }: Partial<Contribution> = {}) {
    this.values = new ModelCells(Object.entries(values), VALUE);
    this.flagged = new ModelCells(Object.entries(flagged), described());
    this.sources = new ModelCells(Object.entries(sources), described());
    this.cleared = new ModelCells(
      cleared.map((id) => [id, null]),
      BLANK,
    );
  }

  pack({ values, flagged, sources, cleared, further, ...rest }: Contribution): PackedRow {
    const blanks = this.cleared.differences(cleared, () => null);
    const row: PackedRow = [
      rest,
      this.values.pack(values),
      this.flagged.pack(flagged),
      this.sources.pack(sources),
      blanks,
    ];
    if (further) row[5] = further.map((other) => this.pack(other));
    return row;
  }

  unpack([rest, values, flagged, sources, blanks, further]: PackedRow): Contribution {
    const cleared: string[] = [];
    this.cleared.restore(blanks, (id) => cleared.push(id));
    return {
      ...rest,
      findings: [...rest.findings],
      values: this.values.unpack(values),
      flagged: this.flagged.unpack(flagged),
      sources: this.sources.unpack(sources),
      cleared,
      further: further?.map((other) => this.unpack(other)),
    };
  }
}

/** The text to keep with an import, made of what it says about one ISIN. */
export const dictionaryOf = (contributions: Contribution[]): string =>
  JSON.stringify(
    contributions.map(({ standard, values, flagged, sources, cleared }) => ({
      standard,
      values,
      flagged,
      sources,
      cleared,
    })),
  );

/** Packs and unpacks the contributions of one import. Unpacked ones share flags and sources, which nobody may change. */
export class Packing {
  private readonly models = new Map<StandardId, Model>();

  constructor(dictionary: string) {
    for (const row of JSON.parse(dictionary) as Contribution[]) this.models.set(row.standard, new Model(row));
  }

  pack(contribution: Contribution): PackedRow {
    return this.modelOf(contribution.standard).pack(contribution);
  }

  unpack(row: PackedRow): Contribution {
    return this.modelOf(row[0].standard).unpack(row);
  }

  private modelOf(standard: StandardId): Model {
    return this.models.get(standard) ?? NO_MODEL;
  }
}

const NO_MODEL = new Model();

export function unpacked(stored: StoredContribution, packing: Packing | undefined): Contribution {
  if (!Array.isArray(stored)) return stored;
  if (!packing) throw new Error('A packed contribution has no dictionary');
  return packing.unpack(stored);
}
