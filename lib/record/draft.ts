import { type Contribution, contentOf, copyCell } from './contribution';
import { type Group, groupOf } from './groups';
import { scopesOf, showScope } from './scopes';
import { type Cells, emptyPart, type Flag, type FundRecord, type Part, type Stamp, type Statement } from './types';

/** One cell's content before and after a contribution. Empty is ''. */
export interface Change {
  id: string;
  before: string;
  after: string;
  beforeFlag?: Flag['state'];
  afterFlag?: Flag['state'];
  replacedEdit?: boolean;
  /** The key of its period or listing. */
  scope?: string;
}

const isEmpty = (cells: object): boolean => Object.keys(cells).length === 0;

export const BLANK: Cells = { values: {}, flagged: {} };

/** What packed stamps were made of, which saves the next step of a long fold from splitting them again. */
const UNPACKED = new WeakMap<object, Iterable<[Stamp, string[]]>>();

/** The other way round, for the lists of ids that rows share. */
const JOINED = new WeakMap<string[], string>();

/** One part of a record while a step works on it. */
export class OpenPart {
  private unpacked?: Map<string, Stamp>;
  /** The row that found the part empty. Its statements share no cell. */
  private firstRow?: Contribution;
  /** The cells that were written, as they were before. */
  private readonly before?: Map<string, Change>;
  /** Why an offered value was not applied, by its id. */
  readonly refusals = new Map<string, string>();

  constructor(
    readonly record: FundRecord,
    readonly part: Part,
    listsChanges: boolean,
    readonly key?: string,
  ) {
    if (listsChanges) this.before = new Map();
  }

  /** Each cell's stamp. */
  get stamps(): Map<string, Stamp> {
    if (this.unpacked) return this.unpacked;
    const packed = this.part.stamps ?? [];
    const lists = UNPACKED.get(packed) ?? packed.map(([stamp, ids]) => [stamp, ids.split(' ')] as const);
    this.unpacked = new Map();
    for (const [stamp, ids] of lists) for (const id of ids) this.unpacked.set(id, stamp);
    return this.unpacked;
  }

  /**
   * Stamps all of a statement's cells at once, without unpacking the stamps. That needs them to have none or the same
   * one, and `replaces` to agree. Else it says false.
   */
  restamp({ row, ids, stamp }: Statement, replaces: (stored: Stamp) => boolean): boolean {
    if (this.unpacked) return false;
    const { stamps = [] } = this.part;
    if (stamps.length === 0 && isEmpty(this.part.values) && isEmpty(this.part.flagged)) this.firstRow = row;
    const joined = JOINED.get(ids) ?? ids.join(' ');
    JOINED.set(ids, joined);
    const stored = stamps.find(([, others]) => others === joined);
    if (stored ? !replaces(stored[0]) : this.firstRow !== row) return false;
    this.part.stamps = stamps.toSpliced(stored ? stamps.indexOf(stored) : stamps.length, 1, [stamp, joined]);
    return true;
  }

  /** Makes the cell what it is in `from`, whoever had set it. */
  write(id: string, from: Cells & Partial<Pick<Contribution, 'sources'>>): void {
    const { part, record } = this;
    const before = contentOf(part, id);
    const after = contentOf(from, id);
    const beforeFlag = part.flagged[id]?.state;
    if (part.fromDocument.includes(id)) part.fromDocument = part.fromDocument.filter((other) => other !== id);
    if (record.stated) delete record.stated[id];
    if (after === '') this.noteBlank(id, from, before);
    else if (part.blanks) delete part.blanks[id];
    if (before === after && !beforeFlag && !from.flagged[id]) return;
    const change = this.before?.get(id);
    const afterFlag = from.flagged[id]?.state;
    if (change) Object.assign(change, { after, afterFlag });
    else this.before?.set(id, { id, before, after, beforeFlag, afterFlag, scope: this.key });
    if (part.copies) delete part.copies[id];
    copyCell(from, part, id);
  }

  /** The same for a good value, into a cell that is not flagged, stated or from a PDF. */
  writeUsual(id: string, after: string): void {
    const { values, blanks, copies } = this.part;
    const change = this.before?.get(id);
    if (change) Object.assign(change, { after, afterFlag: undefined });
    else this.before?.set(id, { id, before: values[id] ?? '', after, scope: this.key });
    if (blanks) delete blanks[id];
    if (copies) delete copies[id];
    values[id] = after;
  }

  private noteBlank(id: string, from: Parameters<OpenPart['write']>[1], before: string): void {
    const { part } = this;
    const hadOne = before !== '' || part.blanks?.[id] !== undefined;
    const kind = from.sources?.[id]?.notApplicable ? 'not_applicable' : hadOne ? 'cleared' : undefined;
    if (!kind || from === BLANK) delete part.blanks?.[id];
    else if (part.blanks?.[id] !== kind) part.blanks = { ...part.blanks, [id]: kind };
  }

  dropEdit(id: string): void {
    if (!(id in this.part.edited)) return;
    delete this.part.edited[id];
    const change = this.before?.get(id);
    if (change) change.replacedEdit = true;
  }

  /** Takes back the cells with such a stamp, but for those that a user has set. */
  withdraw(test: (stamp: Stamp, id: string) => boolean): void {
    for (const [id, stamp] of this.stamps) {
      if (!test(stamp, id)) continue;
      this.stamps.delete(id);
      if (!(id in this.part.edited) && !this.part.fromDocument.includes(id)) this.write(id, BLANK);
    }
  }

  /** After a correction of a group's date, or "Apply anyway", all of the group counts as of that date. */
  redate(group: Group, dates: Pick<Stamp, 'date' | 'general'>): void {
    const restamped = new Map<Stamp, Stamp>();
    for (const [id, stamp] of this.stamps) {
      if (groupOf(this.record.standard, id) !== group) continue;
      const next = restamped.get(stamp) ?? { ...stamp, ...dates, redated: undefined };
      if (!next.date) next.undated = true;
      restamped.set(stamp, next);
      this.stamps.set(id, next);
    }
  }

  pack(): void {
    if (this.part.rivals?.length === 0) delete this.part.rivals;
    if (!this.unpacked) return;
    const idsByStamp = new Map<Stamp, string[]>();
    this.stamps.forEach((stamp, id) => {
      const ids = idsByStamp.get(stamp);
      if (ids) ids.push(id);
      else idsByStamp.set(stamp, [id]);
    });
    this.part.stamps = Array.from(idsByStamp, ([stamp, ids]) => [stamp, ids.join(' ')]);
    UNPACKED.set(this.part.stamps, idsByStamp);
  }

  changes(): Change[] {
    return [...(this.before?.values() ?? [])].filter((it) => it.before !== it.after || it.beforeFlag !== it.afterFlag);
  }
}

/** A record during one step of the fold. It is whole again after `close`. */
export class Draft {
  readonly main: OpenPart;
  private readonly scoped = new Map<string, OpenPart>();
  /** The first group in which the step was older than the record. */
  older?: { id: string; offered: string; stored: string };
  /** The earliest date for which some of the step waits. */
  waitsUntil?: string;

  constructor(
    readonly record: FundRecord,
    private readonly listsChanges = true,
  ) {
    this.main = new OpenPart(record, record, listsChanges);
  }

  /** The period or listing with this key. A new key starts one. */
  open(key: string): OpenPart {
    const { record } = this;
    const known = this.scoped.get(key);
    if (known) return known;
    record.scoped ??= {};
    const part = Object.hasOwn(record.scoped, key) ? (record.scoped[key] as Part) : emptyPart();
    record.scoped[key] = part;
    const open = new OpenPart(record, part, this.listsChanges, key);
    this.scoped.set(key, open);
    return open;
  }

  /** The parts that keep a group's cells. */
  partsOf({ isScoped }: Group): OpenPart[] {
    return isScoped ? Object.keys(this.record.scoped ?? {}).map((key) => this.open(key)) : [this.main];
  }

  /** The parts that have such a stamp. Others stay packed. */
  partsWith(test: (stamp: Stamp) => boolean): OpenPart[] {
    const keys = Object.entries(this.record.scoped ?? {}).filter(([, part]) => part.stamps?.some(([it]) => test(it)));
    return [this.main, ...keys.map(([key]) => this.open(key))];
  }

  get opened(): OpenPart[] {
    return [this.main, ...this.scoped.values()];
  }

  close(): Change[] {
    for (const open of this.opened) open.pack();
    const { record } = this;
    for (const [key, { part }] of this.scoped) if (isUnused(part)) delete record.scoped?.[key];
    if (this.scoped.size > 0) showScope(record, scopesOf(record)[0]);
    this.showDates();
    if (record.pending?.length === 0) delete record.pending;
    // Several times quicker than `flatMap`.
    return this.main.changes().concat(...[...this.scoped.values()].map((open) => open.changes()));
  }

  /** A group goes out under its stated date, or under a later one if one of its values came later. */
  private showDates(): void {
    const { record, main } = this;
    const stated = { ...record.stated };
    const shown = { ...stated };
    for (const { stamps = [] } of [record, ...Object.values(record.scoped ?? {})]) {
      for (const [{ redated }, ids] of stamps) {
        if (!redated) continue;
        const id = groupOf(record.standard, ids.split(' ', 1)[0] ?? '').date;
        const date = id && (shown[id] ?? record.values[id]);
        if (!id || !date || date >= redated) continue;
        stated[id] ??= date;
        shown[id] = redated;
      }
    }
    for (const [id, date] of Object.entries(shown)) {
      const isFromDocument = record.fromDocument.includes(id);
      main.write(id, { values: { [id]: date }, flagged: {} });
      if (isFromDocument) record.fromDocument.push(id);
      if (date === stated[id]) delete stated[id];
    }
    if (Object.keys(stated).length > 0) record.stated = stated;
    else if (record.stated) delete record.stated;
  }
}

/** An official file's blank listing columns would otherwise leave an empty listing in every record. */
const isUnused = ({ values, flagged, edited, blanks = {}, stamps = [] }: Part): boolean =>
  stamps.every(([it]) => it.undated) && [values, flagged, edited, blanks].every(isEmpty);
