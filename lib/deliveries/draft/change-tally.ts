import type { ChangesSince } from '@/lib/contract/endpoints/recipients';
import type { ChangedField, Topic } from '@/lib/contract/schemas/delivery';
import type { Field } from '@/lib/standards/types';
import { type CellChange, isJump, topicOf } from './compare';
import { refOf } from './file-rows';

const MOST_LISTED = 1000;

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
  list: ListedChange[];
}

type Entry = CellChange & { isin: string; jump: boolean };

const TOPICS: Topic[] = ['fee', 'risk', 'other'];

/** Gathers how all of a recipient's files differ from those of an earlier delivery. */
export class ChangeTally {
  private readonly before = new Set<string>();
  private readonly after = new Set<string>();
  private readonly touched = new Set<string>();
  private readonly corrected = new Set<string>();
  private readonly moves = { added: [] as ListedChange[], removed: [] as ListedChange[] };
  private readonly fields = new Map<string, ChangedField & { entries: Entry[] }>();
  /** Two files may have the same cell, which is then one change. */
  private readonly seen?: Set<string>;

  constructor(fileCount: number) {
    if (fileCount > 1) this.seen = new Set();
  }

  move(kind: 'added' | 'removed', isin: string, file: string): void {
    (kind === 'added' ? this.after : this.before).add(isin);
    this.touched.add(isin);
    if (this.moves[kind].length < MOST_LISTED) this.moves[kind].push({ kind, isin, file });
  }

  /** For an ISIN that the file had, and still has. */
  stay(isin: string, changes: CellChange[]): void {
    this.before.add(isin);
    this.after.add(isin);
    for (const change of changes) {
      this.touched.add(isin);
      if (change.isCorrection) this.corrected.add(isin);
      if (this.isRepeat(isin, change)) continue;
      const tally = this.tallyOf(change.field);
      const jump = isJump(tally.topic, change.before, change.after);
      tally.count++;
      if (jump) tally.jumps++;
      if ((jump ? tally.jumps : tally.count - tally.jumps) <= MOST_LISTED)
        tally.entries.push({ ...change, isin, jump });
    }
  }

  /** The list has jumps first, then fees and risk classes, the ISINs that went and came, and the rest. */
  result(): Changes {
    const countOf = (test: (isin: string) => boolean): number => [...this.touched].filter(test).length;
    const [added, removed] = [countOf((isin) => !this.before.has(isin)), countOf((isin) => !this.after.has(isin))];
    const tallies = [...this.fields.values()].sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
    const listed = (test: (entry: Entry, topic: Topic) => boolean): ListedChange[] =>
      tallies.flatMap(({ entries, topic }, field) =>
        entries
          .filter((entry) => test(entry, topic))
          .map(({ isin, row, before, after, isRate, jump }) => ({
            kind: 'changed' as const,
            isin,
            field,
            row,
            before,
            after,
            is_rate: isRate,
            jump,
          })),
      );
    return {
      counts: { added, removed, changed: this.touched.size - added - removed, corrected: this.corrected.size },
      fields: tallies.map(({ entries: _, ...tally }) => tally),
      list: [
        ...listed(({ jump }) => jump),
        ...listed(({ jump }, topic) => !jump && topic !== 'other'),
        ...this.moves.removed,
        ...this.moves.added,
        ...listed((_, topic) => topic === 'other'),
      ],
    };
  }

  private isRepeat(isin: string, { field, row, before, after }: CellChange): boolean {
    const size = this.seen?.size;
    return (
      this.seen !== undefined &&
      this.seen.add([isin, field.standard, field.id, row, before, after].join('\n')).size === size
    );
  }

  private tallyOf(field: Field): ChangedField & { entries: Entry[] } {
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
