import { deflateSync, inflateSync } from 'node:zlib';
import type { ChangesSince } from '@/lib/contract/endpoints/recipients';
import { type ChangedField, MOST_CHANGES_LISTED, type Topic } from '@/lib/contract/schemas/delivery';
import type { Field } from '@/lib/standards/types';
import { type CellChange, isCorrection, isJump, isRateIn, topicOf } from './compare';
import { type FileRows, refOf } from './file-rows';

/** As it is stored. `field` is a place in the delivery's changed fields. */
export type ListedChange =
  | { kind: 'added' | 'removed'; isin: string; file: string }
  | {
      kind: 'changed';
      isin: string;
      field: number;
      row: string;
      before: string;
      after: string;
      is_rate: boolean;
      jump: boolean;
    };

export interface Changes {
  counts: ChangesSince;
  fields: ChangedField[];
  /** See `unpackList`. */
  list: string;
}

const packList = (list: ListedChange[]): string => deflateSync(JSON.stringify(list), { level: 1 }).toString('base64');

export const unpackList = (packed: string): ListedChange[] =>
  JSON.parse(inflateSync(Buffer.from(packed, 'base64')).toString());

type Entry = Extract<ListedChange, { kind: 'changed' }>;

type FieldTally = ChangedField & { entries: Entry[] };

const TOPICS: Topic[] = ['fee', 'risk', 'other'];

/** Gathers how all of a recipient's files differ from those of an earlier delivery. */
export class ChangeTally {
  private readonly before = new Set<string>();
  private readonly after = new Set<string>();
  private readonly touched = new Set<string>();
  private readonly corrected = new Set<string>();
  private readonly moves = { added: [] as ListedChange[], removed: [] as ListedChange[] };
  private readonly fields = new Map<string, FieldTally>();
  /** Two files may have the same cell, which is then one change. */
  private readonly seen?: Set<string>;

  constructor(fileCount: number) {
    if (fileCount > 1) this.seen = new Set();
  }

  move(kind: 'added' | 'removed', isin: string, file: string): void {
    (kind === 'added' ? this.after : this.before).add(isin);
    this.touched.add(isin);
    if (this.moves[kind].length < MOST_CHANGES_LISTED) this.moves[kind].push({ kind, isin, file });
  }

  /** Gives the function that takes an ISIN which this file had, and still has. */
  staying(file: FileRows): (isin: string, changes: CellChange[]) => void {
    const columns = new Map<string, { field: Field; tally: FieldTally }>();
    const columnOf = (id: string): { field: Field; tally: FieldTally } => {
      const column = { field: file.field(id), tally: this.tallyOf(file.field(id)) };
      columns.set(id, column);
      return column;
    };
    return (isin, changes) => {
      this.before.add(isin);
      this.after.add(isin);
      if (changes.length > 0) this.touched.add(isin);
      if (changes.some((change) => isCorrection(file, change))) this.corrected.add(isin);
      for (const change of changes) {
        const { id, row, before, after } = change;
        const { field, tally } = columns.get(id) ?? columnOf(id);
        if (this.isRepeat(isin, field, change)) continue;
        const jump = isJump(tally.topic, before, after);
        tally.count++;
        if (jump) tally.jumps++;
        if ((jump ? tally.jumps : tally.count - tally.jumps) > MOST_CHANGES_LISTED) continue;
        tally.entries.push({
          kind: 'changed',
          isin,
          field: 0,
          row,
          before,
          after,
          is_rate: isRateIn(field, change),
          jump,
        });
      }
    };
  }

  /** The list has jumps first, then fees and risk classes, the ISINs that went and came, and the rest. */
  result(): Changes {
    const countOf = (test: (isin: string) => boolean): number => [...this.touched].filter(test).length;
    const [added, removed] = [countOf((isin) => !this.before.has(isin)), countOf((isin) => !this.after.has(isin))];
    const tallies = [...this.fields.values()].sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
    const listed = (test: (entry: Entry, topic: Topic) => boolean): ListedChange[] =>
      tallies.flatMap(({ entries, topic }, field) =>
        entries.filter((entry) => test(entry, topic)).map((entry) => ({ ...entry, field })),
      );
    return {
      counts: { added, removed, changed: this.touched.size - added - removed, corrected: this.corrected.size },
      fields: tallies.map(({ entries: _, ...tally }) => tally),
      list: packList([
        ...listed(({ jump }) => jump),
        ...listed(({ jump }, topic) => !jump && topic !== 'other'),
        ...this.moves.removed,
        ...this.moves.added,
        ...listed((_, topic) => topic === 'other'),
      ]),
    };
  }

  private isRepeat(isin: string, { standard, id }: Field, { row, before, after }: CellChange): boolean {
    if (!this.seen) return false;
    const { size } = this.seen;
    return this.seen.add(`${isin} ${standard} ${id} ${row} | ${before} | ${after}`).size === size;
  }

  private tallyOf(field: Field): FieldTally {
    const { standard, id } = field;
    const key = `${standard} ${id}`;
    const tally = this.fields.get(key) ?? {
      field: refOf(field),
      topic: topicOf(field),
      count: 0,
      jumps: 0,
      entries: [],
    };
    this.fields.set(key, tally);
    return tally;
  }
}
