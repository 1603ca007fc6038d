import type { FieldInfo } from '@/lib/contract/schemas/fields';
import type { FieldTest, Selection } from '@/lib/contract/schemas/selection';
import { displayValue } from '@/lib/convert/display';
import { inCell } from '../wording';
import { columnId, fieldIn } from './columns';

const VALUES_NAMED = 3;

export const isEverything = ({ isins, where, except, universe }: Selection): boolean =>
  !isins && !where?.length && !except?.length && !universe;

const canonical = ({ isins, where, except, universe }: Selection): string =>
  JSON.stringify([
    isins ?? null,
    except ?? [],
    universe ?? false,
    (where ?? []).map((test) => [columnId(test), test.is ?? [], test.from || '', test.to || '']),
  ]);

export const sameSelection = (a: Selection, b: Selection): boolean => canonical(a) === canonical(b);

/** What a condition asks of its field: "EUR or USD", "up to 1%". */
export function wantedText(fields: FieldInfo[] | undefined, test: FieldTest): string {
  const { is = [], from, to } = test;
  const field = fieldIn(fields, test);
  const shown = (value: string): string =>
    value === '' ? 'no value' : inCell(field ? displayValue(field, value) : value);
  const range =
    from && to ? `${shown(from)} to ${shown(to)}` : from ? `from ${shown(from)}` : to && `up to ${shown(to)}`;
  const more = is.length > VALUES_NAMED && `${is.length - VALUES_NAMED} more`;
  return [range, ...is.slice(0, VALUES_NAMED).map(shown), more].filter(Boolean).join(' or ');
}
