import isoCodes from 'i18n-iso-countries/codes.json';
import english from 'i18n-iso-countries/langs/en.json';
import { agreeingParts, foldWords, indexPhrases, pairsOf } from '@/lib/read/parse/words';
import { cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { lazily } from '../once';
import { invalid, tidied } from '../outcome';
import type { CellConverter } from '../types';
import { COUNTRY_NAMES } from '../vocabulary/countries';
import { runtimeNames } from './runtime-names';

const ALPHA_3 = new Map(isoCodes.map(([two = '', three = '']) => [two, three]));
const BY_CODE = new Map([...ALPHA_3].flatMap(([two, three]) => [[two, two] as const, [three, two] as const]));

/** Folded name to alpha-2 code. */
export const countryNames = lazily(() => {
  const formal = Object.entries(english.countries).flatMap(([code, names]) =>
    [names].flat().map((name) => [foldWords(name), code] as const),
  );
  return new Map([
    ...indexPhrases([...formal, ...runtimeNames('region', [...ALPHA_3.keys()])]),
    ...pairsOf(COUNTRY_NAMES),
  ]);
});

export const isCountryCode = (code: string): boolean => ALPHA_3.has(code);

/** Why a field's variant cannot be filled, if it is for a country that doesn't exist. */
export function countryFault({ qualifiedBy, qualifier, label }: Field): string | undefined {
  const isUnknown = qualifiedBy === 'country' && qualifier !== undefined && !isCountryCode(qualifier);
  return isUnknown ? `${label}: ${qualifier} is not the ISO 3166 code of a country.` : undefined;
}

export const inCountryForm = (field: Field, alpha2: string): string =>
  field.type === 'country3' ? (ALPHA_3.get(alpha2) ?? alpha2) : alpha2;

const lookUp = (text: string): string | undefined =>
  BY_CODE.get(text.toUpperCase()) ?? countryNames().get(foldWords(text));

export function countryConverter(field: Field): CellConverter {
  return (cell) => {
    const text = cellText(cell);
    const code = lookUp(text) ?? agreeingParts(text, lookUp);
    if (!code) return invalid(cell, 'invalid.list', 'is not the name or ISO 3166 code of a country.');
    return tidied(cell, inCountryForm(field, code), 'country to code');
  };
}
