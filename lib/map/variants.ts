import { createConverter } from '@/lib/convert/converter';
import type { ColumnProfile } from '@/lib/convert/types';
import { fieldOf, qualify } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import type { Candidate } from './candidates';
import { fieldFor } from './facts';
import { readingsOf } from './lexicon';
import { valuesContradict } from './value-evidence';
import { LANGUAGE_MARKS } from './vocabulary/languages';
import { squash, wordsOf } from './words';

/** A column that is one of several for the same thing, each in its language. */
export interface Translation {
  /** The header without the language. */
  header: string;
  /** Absent for the column that serves every language: the English one, else the first. */
  language?: string;
}

const LANGUAGE_BY_MARK = new Map(
  Object.entries(LANGUAGE_MARKS).flatMap(([code, marks]) =>
    [code, ...marks.split(',')].map((mark) => [squash(mark), code]),
  ),
);

/** For each header, its place among translations such as "Name EN" and "Name DE". */
export function translationsIn(headers: string[]): (Translation | undefined)[] {
  const marked = headers.map((text) => {
    const words = wordsOf(text);
    const language = words.length > 1 ? LANGUAGE_BY_MARK.get(words.at(-1) ?? '') : undefined;
    return { header: (language ? words.slice(0, -1) : words).join(' '), language };
  });
  return marked.map((own) => {
    if (!own.language) return undefined;
    const group = marked.filter(({ header }) => header === own.header);
    const general = group.find(({ language = 'en' }) => language === 'en') ?? group[0];
    if (group.length < 2) return undefined;
    return own === general ? { header: own.header } : own;
  });
}

/** The candidate's field for one language, if it can have one. A template gives each language a row instead. */
export const inLanguage = (candidate: Candidate, language: string): Candidate[] =>
  !STANDARDS[candidate.field.standard].roles.language && candidate.field.qualifiedBy === 'language'
    ? [{ ...candidate, field: qualify(candidate.field, language) }]
    : [];

const COUNTRY_FIELDS = Object.values(STANDARDS).flatMap(({ id, headers }) =>
  (headers.countryFields ?? []).map((rule) => ({ ...rule, field: fieldOf(id, rule.to) })),
);
const BESIDE_COUNTRY = new Set(['flag', 'status', 'country', 'sales', 'distribution', 'name', 'fund', 'class']);
const LEAST_BARE_COUNTRIES = 3;
const LONGEST_COUNTRY_NAME = 2;
const WORDED_CONFIDENCE = 0.88;
const BARE_CONFIDENCE = 0.76;

const readCountry = createConverter(fieldFor('domicile'), { guessed: [] });

/** The country at either end of a header, and the header's other words. */
function splitCountry(header: string): { country: string; rest: string } | undefined {
  const words = header.match(/\p{L}+/gu) ?? [];
  for (let length = Math.min(LONGEST_COUNTRY_NAME, words.length); length > 0; length--) {
    const ends = [
      [words.slice(-length), words.slice(0, -length)],
      [words.slice(0, length), words.slice(length)],
    ];
    for (const [name = [], rest = []] of ends) {
      const read = readCountry(name.join(' '));
      if (read.state === 'ok') return { country: read.value, rest: rest.join(' ') };
    }
  }
  return undefined;
}

function countryField({ column }: ColumnProfile): { field: Field; isBare: boolean } | undefined {
  const split = splitCountry(column.header);
  if (!split) return undefined;
  const conceptsOf = (text: string): string[] => readingsOf(text)[0]?.map(({ concept }) => concept) ?? [];
  const own = conceptsOf(split.rest);
  const all = [...own, ...conceptsOf(column.headerRows.filter((row) => row !== column.header).join(' '))];
  const isBare = all.length === 0;
  const rule = COUNTRY_FIELDS.find(({ concepts, bare }) =>
    isBare
      ? bare
      : concepts.every((concept) => all.includes(concept)) &&
        own.every((concept) => concepts.includes(concept) || BESIDE_COUNTRY.has(concept)),
  );
  return rule && { field: qualify(rule.field, split.country), isBare };
}

/** Columns that say something for one country: "Registered in Austria", or a row of countries over yes and no. */
export function countryColumns(columns: (ColumnProfile | undefined)[]): Candidate[][] {
  const found = columns.map((profile) => {
    const named = profile && countryField(profile);
    return named && !valuesContradict(profile, named.field) ? named : undefined;
  });
  const bare = found.filter((named, index) => named?.isBare && columns[index]?.filled).length;
  return found.map((named) => {
    if (!named || (named.isBare && bare < LEAST_BARE_COUNTRIES)) return [];
    const { field, isBare } = named;
    const reason = isBare
      ? `The header is one of a row of countries, and the values fit ${field.label}.`
      : `The header means ${field.label}, and the values fit.`;
    return [{ field, confidence: isBare ? BARE_CONFIDENCE : WORDED_CONFIDENCE, method: 'vocabulary', reason }];
  });
}
