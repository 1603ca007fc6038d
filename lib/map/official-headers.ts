import { distance } from 'fastest-levenshtein';
import type { SourceColumn } from '@/lib/read/source';
import { TEMPLATE_IDS, type TemplateId } from '@/lib/standards/crosswalk';
import { fieldNamed, findField } from '@/lib/standards/fields';
import { BASE_STANDARD, STANDARD_IDS } from '@/lib/standards/registry';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Field, OtherVersionField, StandardId } from '@/lib/standards/types';
import { squash, wordsOf } from './words';

/** What an official header stands for. */
export type OfficialHeader = { standard: StandardId; code: string } & (
  | { kind: 'current' | 'former' | 'misspelt'; field: Field }
  | { kind: 'template_id'; field: Field; templateId: TemplateId }
  /** Of another version, or an OFEM or OFEP id without a column. */
  | { kind: 'retired'; successors: OfficialHeader[] }
  /** An openfunds id that is not in our version's list, such as one for prices or holdings. */
  | { kind: 'unlisted' }
);

/** The standards whose headers are a number and a name, as FinDatEx writes them. */
export const NUMBERED_STANDARDS = STANDARD_IDS.filter((id) => !STANDARDS[id].headers.ids);
/** "an EMT or an EPT", for messages. */
export const anyTemplate = (): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    NUMBERED_STANDARDS.map((id) => `an ${STANDARDS[id].dataName}`),
  );
const BASE = STANDARDS[BASE_STANDARD.id];
const NUMBERED = /^(\d{5,6})(\D.*)$/;
/** What databases and scripts put before a code ("emt.", R's "X"), and the presence flag that people put after it. */
const DECORATED = new RegExp(
  `^(?:(?:findatex|${NUMBERED_STANDARDS.join('|')}|mifid|priips?|[fx])[._: -]*)?(\\d{1,6})([_ .-].+?)` +
    '(?:[ _-]*[([](?:[MCOI]|mandatory|conditional|optional)[)\\]])?$',
  'i',
);
/** A language after an openfunds id, written otherwise than in round brackets. */
const LOOSE_TAG = /^([A-Z]{4}\d{6})(?: ?\[([a-z]{2})\]|[_-]([a-z]{2}))$/i;
/** The share of a code's letters that may be wrong when its number is right. */
const MOST_MISSPELT = 0.15;

const TEMPLATE_ID_BY_CODE = new Map(TEMPLATE_IDS.map((templateId) => [templateId.code, templateId]));
const REVOKED = new Map(BASE.otherVersions.map((revoked) => [revoked.code, revoked]));
const CODES = perStandard(({ id }) => codesOf(id));

function codesOf(standard: StandardId): Map<string, OfficialHeader> {
  const { fields, otherVersions } = STANDARDS[standard];
  const headers: OfficialHeader[] = [
    ...otherVersions.map((other) => retired(standard, other)),
    ...fields.flatMap((field) =>
      (field.formerCodes ?? []).map((code): OfficialHeader => ({ kind: 'former', standard, code, field })),
    ),
    ...fields.map((field): OfficialHeader => ({ kind: 'current', standard, code: field.code, field })),
  ];
  return new Map(headers.map((header) => [squash(header.code), header]));
}

function retired(standard: StandardId, { code, replacedBy = [] }: OtherVersionField): OfficialHeader {
  return { kind: 'retired', standard, code, successors: replacedBy.flatMap((id) => headerById(id) ?? []) };
}

function headerById(text: string): OfficialHeader | undefined {
  const [, family, number, tag = ''] = BASE.headers.ids?.pattern.exec(text) ?? [];
  if (!family) return undefined;
  const code = `${family}${number}`.toUpperCase();

  const templateId = TEMPLATE_ID_BY_CODE.get(code);
  if (templateId?.target) {
    const field = fieldNamed(templateId.target);
    return { kind: 'template_id', standard: field.standard, code, field, templateId };
  }
  const template = NUMBERED_STANDARDS.find((id) => STANDARDS[id].headers.idPrefix === family.toUpperCase());
  if (templateId && template) return retired(template, templateId);

  const field = findField(BASE.id, code + tag);
  if (field) return { kind: 'current', standard: BASE.id, code: field.code, field };
  const revoked = REVOKED.get(code) ?? REVOKED.get(`${code.slice(0, -2)}XX`);
  return revoked ? retired(BASE.id, revoked) : { kind: 'unlisted', standard: BASE.id, code };
}

function undecorated(text: string): string {
  const [, number, name] = DECORATED.exec(text) ?? [];
  return number ? number.padStart(5, '0') + name : text;
}

function withTagInBrackets(text: string): string {
  const [, id, inSquare, joined] = LOOSE_TAG.exec(text) ?? [];
  const tagged = `${id}(${inSquare ?? joined})`;
  return id && findField(BASE.id, tagged) ? tagged : text;
}

/** The header, each header row, and a number joined to the name in the row beside it. */
function headerTexts({ header, headerRows }: SourceColumn): string[] {
  const number = headerRows.find((text) => /^\d{5,6}$/.test(text.trim()));
  const texts = [header, ...headerRows].map((text) => withTagInBrackets(undecorated(text)));
  return [...texts, ...(number ? headerRows.map((text) => `${number} ${text}`) : [])];
}

/** Every official reading of a column's header. A few headers are in both the EMT and the EPT. */
export function officialHeaders(column: SourceColumn): OfficialHeader[] {
  for (const text of headerTexts(column)) {
    const squashed = squash(text);
    const found = NUMBERED_STANDARDS.flatMap((standard) => CODES[standard].get(squashed) ?? []);
    if (found.length > 0) return found;
    const byId = headerById(text);
    if (byId) return [byId];
  }
  return [];
}

/** Whether the header has the code's number and only words of the code, the last of which may be cut short. */
function isShortened(text: string, code: string): boolean {
  const [[number, ...words], [own, ...full]] = [wordsOf(text), wordsOf(code)];
  const last = words.pop();
  if (number !== own || !last) return false;
  return words.every((word) => full.includes(word)) && full.some((word) => word.startsWith(last));
}

/** The header that was shortened. An earlier version's comes second, and keeps its meaning. */
function shortenedHeader(text: string, standard: StandardId): OfficialHeader | undefined {
  const number = text.slice(0, 5);
  const fitting = [...CODES[standard].values()].filter(
    ({ code }) => code.startsWith(number) && isShortened(text, code),
  );
  const current = fitting.find((header) => header.kind === 'current');
  return current?.kind === 'current' ? { ...current, kind: 'misspelt' } : fitting[0];
}

/** Within a known template, the field with this number, if the name is nearly its own or a part of it. */
export function misspeltHeader(column: SourceColumn, standard: StandardId): OfficialHeader | undefined {
  if (!NUMBERED_STANDARDS.includes(standard)) return undefined;
  for (const text of headerTexts(column)) {
    const [, number, name = ''] = NUMBERED.exec(squash(text)) ?? [];
    const field = number ? findField(standard, number) : undefined;
    const slips = (code: string): number => distance(name, squash(code).slice(number?.length));
    const [nearest] = (field ? [field.code, ...(field.formerCodes ?? [])] : []).sort((a, b) => slips(a) - slips(b));
    if (field && nearest && slips(nearest) <= MOST_MISSPELT * nearest.length) {
      const hasChanged = STANDARDS[standard].headers.changedMeanings?.[nearest];
      return hasChanged
        ? { kind: 'former', standard, code: nearest, field }
        : { kind: 'misspelt', standard, code: field.code, field };
    }
    const shortened = number && shortenedHeader(text, standard);
    if (shortened) return shortened;
  }
  return undefined;
}

/** Within a known template, the field whose number stands before some other name, and that name. */
export function renamedHeader(column: SourceColumn, standard: StandardId): { field: Field; name: string } | undefined {
  const [, number, name] = NUMBERED.exec(column.header.trim()) ?? [];
  const field = number && NUMBERED_STANDARDS.includes(standard) ? findField(standard, number) : undefined;
  return field && name ? { field, name } : undefined;
}
