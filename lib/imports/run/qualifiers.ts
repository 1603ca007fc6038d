import countries from 'i18n-iso-countries';
import { finding } from '@/lib/check/rules';
import { type Contribution, filledIds, withIds } from '@/lib/record/contribution';
import type { Cells } from '@/lib/record/types';
import { fieldOf, qualify } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';

/** In openfunds' narrow layout these say which country the row is about. They describe no share class. */
const COUNTRY_COLUMNS = { alpha2: 'OFST600000', alpha3: 'OFST600001', name: 'OFST600010' };
const COUNTRY_IDS = Object.values(COUNTRY_COLUMNS);

function countryOf({ values }: Cells): string | undefined {
  const [alpha3, name] = [values[COUNTRY_COLUMNS.alpha3], values[COUNTRY_COLUMNS.name]];
  const named = (alpha3 && countries.alpha3ToAlpha2(alpha3)) || (name && countries.getAlpha2Code(name, 'en'));
  return values[COUNTRY_COLUMNS.alpha2] ?? (named || undefined);
}

function drop(contribution: Contribution, ids: string[]): void {
  for (const id of ids)
    for (const cells of [contribution.values, contribution.flagged, contribution.sources]) delete cells[id];
  contribution.cleared = contribution.cleared.filter((id) => !ids.includes(id));
}

function withQualifier(contribution: Contribution, qualifier: string, isOpen: (id: string) => boolean): Contribution {
  return withIds(contribution, (id) => (isOpen(id) ? qualify(fieldOf(contribution.standard, id), qualifier).id : id));
}

function byCountry(contribution: Contribution, place: () => string): Contribution {
  const isOpen = (id: string): boolean => id.endsWith('XX');
  const country = countryOf(contribution);
  drop(contribution, COUNTRY_IDS);
  if (country) return withQualifier(contribution, country, isOpen);

  const lost = filledIds(contribution).filter(isOpen);
  for (const id of lost) {
    const message = `Not saved, ${place()}: the row names no valid country for this value.`;
    contribution.findings.push(finding('row.country', { standard: 'openfunds', id }, message));
  }
  drop(contribution, [...lost, ...contribution.cleared.filter(isOpen)]);
  return contribution;
}

/** Gives the row's country to its country fields (openfunds), or its language to its narratives and links (EPT). */
export function qualifyByRow(contribution: Contribution, place: () => string): Contribution {
  const { standard, values } = contribution;
  if (standard === 'openfunds') return byCountry(contribution, place);
  const languageId = STANDARDS[standard].roles.language;
  if (!languageId) return contribution;
  const language = values[languageId];
  if (!language) {
    // A row without a language says nothing about which languages the record has.
    contribution.cleared = contribution.cleared.filter((id) => id !== languageId);
    return contribution;
  }
  return withQualifier(contribution, language, (id) => {
    const { qualifiedBy, qualifier } = fieldOf(standard, id);
    return qualifiedBy !== undefined && qualifier === undefined;
  });
}
