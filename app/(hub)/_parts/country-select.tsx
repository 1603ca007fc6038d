import { type ComboboxItem, Select } from '@mantine/core';
import english from 'i18n-iso-countries/langs/en.json';
import type { ReactElement } from 'react';
import { mentions } from './wording';

const COUNTRIES = Object.entries(english.countries)
  .map(([code, known]) => {
    const names = [known].flat();
    return { value: code, label: `${code} – ${names[0]}`, names: [code, ...names] };
  })
  .sort((a, b) => a.value.localeCompare(b.value));

/** A whole code or name comes first: "UK" means the United Kingdom before Ukraine. */
function matching(search: string): ComboboxItem[] {
  const wanted = search.trim().toLowerCase();
  const rank = (names: string[]): number => Number(!names.some((name) => name.toLowerCase() === wanted));
  return COUNTRIES.filter(({ label, names }) => mentions(wanted, label, ...names)).sort(
    (a, b) => rank(a.names) - rank(b.names),
  );
}

/** One of the ISO 3166 countries, found by its code or name. The value is its alpha-2 code, or empty. */
export function CountrySelect({ value, onChange }: { value: string; onChange: (code: string) => void }): ReactElement {
  return (
    <Select
      label="Country"
      placeholder="Code or name"
      flex="1 1 150px"
      styles={{ input: { textOverflow: 'ellipsis' } }}
      required
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      nothingFoundMessage="No country matches"
      data={COUNTRIES}
      filter={({ search }) => matching(search)}
      value={value || null}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(code) => onChange(code ?? '')}
    />
  );
}
