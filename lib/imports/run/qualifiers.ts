import countries from 'i18n-iso-countries';
import { finding } from '@/lib/check/rules';
import { type Contribution, contentOf, filledIds, givenIds, type Origin, withIds } from '@/lib/record/contribution';
import { languagesOf } from '@/lib/record/rows';
import type { Cells } from '@/lib/record/types';
import type { Dating } from '@/lib/standards/dating';
import { fieldOf, qualify } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { quoted } from './cell-findings';

type CountryColumns = NonNullable<Dating['rowCountry']>;

function countryOf({ values }: Cells, columns: CountryColumns): string | undefined {
  const [alpha3, name] = [values[columns.alpha3], values[columns.name]];
  const named = (alpha3 && countries.alpha3ToAlpha2(alpha3)) || (name && countries.getAlpha2Code(name, 'en'));
  return values[columns.alpha2] ?? (named || undefined);
}

function drop(contribution: Contribution, ids: string[]): void {
  for (const id of ids)
    for (const cells of [contribution.values, contribution.flagged, contribution.sources]) delete cells[id];
  contribution.cleared = contribution.cleared.filter((id) => !ids.includes(id));
}

function withQualifier(contribution: Contribution, qualifier: string, isOpen: (id: string) => boolean): Contribution {
  return withIds(contribution, (id) => (isOpen(id) ? qualify(fieldOf(contribution.standard, id), qualifier).id : id));
}

const isUnqualified = ({ qualifiedBy, qualifier }: Field, kind: Field['qualifiedBy']): boolean =>
  qualifiedBy === kind && qualifier === undefined;

function byCountry(contribution: Contribution, columns: CountryColumns, place: () => string): Contribution {
  const { standard } = contribution;
  const isOpen = (id: string): boolean => isUnqualified(fieldOf(standard, id), 'country');
  const country = countryOf(contribution, columns);
  drop(contribution, Object.values(columns));
  if (country) return withQualifier(contribution, country, isOpen);

  const lost = filledIds(contribution).filter(isOpen);
  for (const id of lost) {
    const message = `Not saved, ${place()}: the row names no valid country for this value.`;
    contribution.findings.push(finding('row.country', { standard, id }, message));
  }
  drop(contribution, [...lost, ...contribution.cleared.filter(isOpen)]);
  return contribution;
}

/** Gives the row's country to its country fields (openfunds), or its language to its narratives and links (EPT). */
export function qualifyByRow(contribution: Contribution, place: () => string): Contribution {
  const { standard, values } = contribution;
  const { rowCountry } = STANDARDS[standard].dating;
  if (rowCountry) return byCountry(contribution, rowCountry, place);
  const languageId = STANDARDS[standard].roles.language;
  if (!languageId) return contribution;
  const language = values[languageId];
  if (!language) {
    // A row without a language says nothing about which languages the record has.
    contribution.cleared = contribution.cleared.filter((id) => id !== languageId);
    return contribution;
  }
  return withQualifier(contribution, language, (id) => isUnqualified(fieldOf(standard, id), 'language'));
}

/** Beside an ISIN's rows that name their language, one that names none has no place for its texts, and loses them. */
export function dropUnplacedTexts(rows: Contribution[], placeOf: (origin?: Origin) => string): void {
  const languages = rows.flatMap(languagesOf);
  if (languages.length === 0) return;
  for (const row of rows.filter((other) => languagesOf(other).length === 0)) {
    const { standard } = row;
    const { language = '' } = STANDARDS[standard].roles;
    const ids = givenIds(row).filter((id) => isUnqualified(fieldOf(standard, id), 'language'));
    const isSaid = (id: string): boolean =>
      languages.some((code) => rows.some((other) => contentOf(other, `${id}(${code})`) === contentOf(row, id)));
    if (ids.some((id) => contentOf(row, id) !== '' && !isSaid(id))) {
      const unread = contentOf(row, language);
      const cause = unread ? `${quoted(unread)} is not a language` : 'the row names no language';
      const message = `Texts and links not saved, ${placeOf(row.origin)}: ${cause}.`;
      row.findings.push(finding('row.language', { standard, id: language }, message));
    }
    drop(row, ids);
  }
}
