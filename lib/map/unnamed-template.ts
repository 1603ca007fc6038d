import type { ColumnProfile, TableProfile } from '@/lib/convert/types';
import { columnLetter } from '@/lib/read/column-names';
import { Refusal } from '@/lib/read/refusal';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { VERSIONS } from '@/lib/standards/versions';
import type { Evidence } from './candidates';
import { anyTemplate, NUMBERED_STANDARDS } from './official-headers';
import { holdsIsins, shareShaped } from './value-evidence';

/** An EMT or EPT that came without its fields' names, with the official codes as its headers. */
export interface NamedTable {
  table: TableProfile;
  /** What told each column's code. */
  by: 'number' | 'place';
}

const NEARLY_ALL = 0.9;
const LEAST_NUMBERS = 5;
/** A narrower table without headers is a list, whatever its first cell. */
const LEAST_WIDTH = 20;
const CONFIDENCE = 0.95;
/** A spreadsheet drops the noughts in front. */
const NUMBER = /^\d{1,5}$/;
const VERSION = /^V\d(?:\.?\d)?(?:S\d|UK)?$/i;

function codesByNumber(template: StandardId, numbers: string[]): Map<string, string> {
  const { fields, otherVersions, headers } = STANDARDS[template];
  const isFirst = numbers.some((number) => number === headers.firstVersionOnly);
  const former = [...otherVersions.map(({ code }) => code), ...fields.flatMap(({ formerCodes = [] }) => formerCodes)];
  const current = fields.map(({ code }) => code);
  return new Map((isFirst ? [...current, ...former] : [...former, ...current]).map((code) => [code.slice(0, 5), code]));
}

function withCodes(table: TableProfile, codes: (string | undefined)[]): TableProfile {
  const columns = table.columns.map((profile, index): ColumnProfile => {
    const header = codes[index];
    return header ? { ...profile, column: { ...profile.column, header, headerRows: [header] } } : profile;
  });
  return { ...table, columns };
}

/** The templates share many numbers, but keep the ISIN under different ones. */
function fits({ columns }: TableProfile, template: StandardId, codes: (string | undefined)[]): boolean {
  const isins = columns[codes.findIndex((code) => code?.startsWith(STANDARDS[template].roles.isin))];
  return Boolean(isins && holdsIsins(isins)) && codes.filter(Boolean).length >= NEARLY_ALL * columns.length;
}

function byNumbers(table: TableProfile): NamedTable | undefined {
  const numbers = table.columns.map(({ column: { header } }) => (NUMBER.test(header) ? header.padStart(5, '0') : ''));
  if (numbers.filter(Boolean).length < LEAST_NUMBERS) return undefined;
  for (const template of NUMBERED_STANDARDS) {
    const known = codesByNumber(template, numbers);
    const codes = numbers.map((number) => known.get(number));
    if (fits(table, template, codes)) return { table: withCodes(table, codes), by: 'number' };
  }
  const isinNumbers = NUMBERED_STANDARDS.filter((id) => numbers.includes(STANDARDS[id].roles.isin));
  if (!numbers.every(Boolean) || isinNumbers.length < 2) return undefined;
  throw new Refusal(
    'other_template',
    `This file's headers are only numbers, and not those of ${anyTemplate()}. Add the fields' names to the header row.`,
  );
}

/** With one column more or less every figure after it would be in the wrong field, so the width must be exact. */
function byPlaces(table: TableProfile): NamedTable | undefined {
  const { columns } = table;
  const [first] = columns;
  if (!first || columns.length < LEAST_WIDTH || columns.some(({ column }) => column.header !== '')) return undefined;
  if (shareShaped(first, VERSION) < NEARLY_ALL) return undefined;
  for (const template of NUMBERED_STANDARDS) {
    const usual = STANDARDS[template].roles.version?.value;
    const { fields = [] } =
      VERSIONS[template].find(({ cell: named = usual }) => first.values.every(({ cell }) => cell === named)) ?? {};
    const known = new Map(fields.map(({ code }, place) => [columnLetter(place), code]));
    const codes = columns.map(({ column }) => known.get(column.letter));
    if (codes.at(-1) === fields.at(-1)?.code && fits(table, template, codes)) {
      return { table: withCodes(table, codes), by: 'place' };
    }
  }
  throw new Refusal(
    'other_template',
    `This file looks like ${anyTemplate()} without its header row, and its columns can't be told by their places. Add the header row.`,
  );
}

/** Names the columns of a template that has only numbers for headers, or none. Refuses one that can't be told. */
export const namedTemplate = (table: TableProfile): NamedTable | undefined => byNumbers(table) ?? byPlaces(table);

/** The evidence for a code that the header didn't spell out. */
export function asInferred(evidence: Evidence, by: NamedTable['by']): Evidence {
  const candidates = evidence.candidates.map((candidate) => ({
    ...candidate,
    confidence: Math.min(candidate.confidence, CONFIDENCE),
    reason: candidate.reason.replace(/^The header is/, `The column's ${by} in the template stands for`),
  }));
  return { ...evidence, candidates };
}
