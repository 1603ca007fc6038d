import { createHash, type Hash } from 'node:crypto';
import type { FirmDefault } from '@/lib/check/offers';
import { HubError } from '@/lib/contract/error';
import { displayValue } from '@/lib/convert/display';
import { cut } from '@/lib/read/cut';
import { contentOf, filledIds } from '@/lib/record/contribution';
import type { ShareClass } from '@/lib/record/types';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import { type Field, STANDARD_IDS } from '@/lib/standards/types';

const DIGEST_LENGTH = 8;
const NO_SHARE_CLASS = '-'.repeat(DIGEST_LENGTH);
const ISINS_NAMED = 3;
const FIELDS_NAMED = 5;
const VALUE_LENGTH = 80;

const digestOf = (hash: Hash): string => hash.digest('base64url').slice(0, DIGEST_LENGTH);

/** A field counts as one in all of its languages and countries. */
const topicOf = ({ standard, baseId }: Field): string => `${standard}:${baseId}`;

/** A value as a 409 names it. */
export const namedValue = (field: Field, value: string | undefined): string =>
  value ? cut(displayValue(field, value), VALUE_LENGTH) : 'empty';

/** Refuses a change that rests on one value, if that is not what the caller saw. */
export function mustBeAsExpected(field: Field, present: string, expected: string | null | undefined): void {
  if (expected === undefined || (expected ?? '') === present) return;
  const now = namedValue(field, present);
  throw new HubError(409, `${field.label} was changed in the meantime and is now ${now}. Your value was not saved.`);
}

function presentValue({ records }: ShareClass, { standard, baseId }: Field): string {
  const record = records[standard];
  const ids = record ? filledIds(record).filter((id) => fieldOf(standard, id).baseId === baseId) : [];
  const values = ids.map((id) => namedValue(fieldOf(standard, id), record && contentOf(record, id)));
  return values.join(' and ') || 'empty';
}

/**
 * The values that a change to many ISINs rests on. A preview gives its `state`, and the save takes that as `expected`.
 * The state has a digest for each ISIN and for each field, so a clash can be named without keeping the old values.
 */
export class Snapshot {
  private readonly byIsin: Map<string, string>;
  private readonly byField = new Map<string, Hash>();
  private readonly expectedByIsin = new Map<string, string>();
  private readonly expectedByField: Map<string, string>;
  private readonly changed: ShareClass[] = [];
  private defaults: FirmDefault[] = [];

  constructor(
    isins: string[],
    private readonly expected?: string,
    private readonly isWatched: (field: Field) => boolean = () => true,
  ) {
    const [digests = '', ...fields] = expected?.split(' ') ?? [];
    this.byIsin = new Map(isins.map((isin) => [isin, NO_SHARE_CLASS]));
    for (const [index, isin] of [...this.byIsin.keys()].entries())
      this.expectedByIsin.set(isin, digests.slice(index * DIGEST_LENGTH, (index + 1) * DIGEST_LENGTH));
    this.expectedByField = new Map(fields.map((text) => [text.slice(DIGEST_LENGTH), text.slice(0, DIGEST_LENGTH)]));
  }

  /** Takes a share class as it is before the change. */
  add(shareClass: ShareClass): void {
    const { isin, records } = shareClass;
    const own = createHash('sha1');
    for (const record of STANDARD_IDS.flatMap((standard) => records[standard] ?? [])) {
      for (const id of filledIds(record).sort()) {
        const field = fieldOf(record.standard, id);
        if (!this.isWatched(field)) continue;
        const cell = `${isin} ${id} ${record.flagged[id]?.state} ${contentOf(record, id)}\0`;
        own.update(cell);
        this.note(topicOf(field), cell);
      }
    }
    this.byIsin.set(isin, digestOf(own));
    const isChanged = this.expected !== undefined && this.expectedByIsin.get(isin) !== this.byIsin.get(isin);
    if (isChanged && this.changed.length <= ISINS_NAMED) this.changed.push(structuredClone(shareClass));
  }

  addDefaults(defaults: FirmDefault[]): void {
    this.defaults = defaults;
    for (const { field, value } of defaults) this.note(`default:${topicOf(fieldNamed(field))}`, `${field.id} ${value}`);
  }

  get state(): string {
    const fields = [...this.byField].map(([topic, hash]) => digestOf(hash.copy()) + topic);
    return [[...this.byIsin.values()].join(''), ...fields].join(' ');
  }

  /** Refuses the change if one of these fields, or the firm's default for one of those, is not as the caller saw it. */
  mustBeAsSeen(fields: Field[], defaults: Field[] = []): void {
    if (this.expected === undefined) return;
    const clashes = new Set([
      ...fields.filter((field) => this.differs(topicOf(field))).map((field) => this.clashOf(field)),
      ...defaults.filter((field) => this.differs(`default:${topicOf(field)}`)).map((it) => this.defaultClashOf(it)),
    ]);
    if (clashes.size === 0) return;
    const more = clashes.size > FIELDS_NAMED ? ` ${clashes.size - FIELDS_NAMED} more fields were changed too.` : '';
    const named = [...clashes].slice(0, FIELDS_NAMED).join(' ');
    throw new HubError(409, `The data was changed in the meantime. ${named}${more} Nothing was saved.`);
  }

  private note(topic: string, text: string): void {
    this.byField.set(topic, (this.byField.get(topic) ?? createHash('sha1')).update(text));
  }

  private differs(topic: string): boolean {
    const hash = this.byField.get(topic);
    return (hash && digestOf(hash.copy())) !== this.expectedByField.get(topic);
  }

  private clashOf(field: Field): string {
    const { label } = fieldOf(field.standard, field.baseId);
    if (this.changed.length === 0) return `${label} is gone, with an ISIN that was removed.`;
    const values = this.changed
      .slice(0, ISINS_NAMED)
      .map((shareClass) => `${presentValue(shareClass, field)} for ${shareClass.isin}`);
    return `${label} is now ${values.join(', ')}${this.changed.length > ISINS_NAMED ? ', among others' : ''}.`;
  }

  private defaultClashOf(field: Field): string {
    const present = this.defaults.find((other) => topicOf(fieldNamed(other.field)) === topicOf(field));
    return `The firm's default for ${field.label} is now ${namedValue(field, present?.value)}.`;
  }
}
