'use client';

import { type ComboboxItem, Group, Select, Text, TextInput } from '@mantine/core';
import { type ReactElement, useMemo } from 'react';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import type { DataType } from '@/lib/standards/types';
import { Chip } from './chips';
import { CountrySelect } from './country-select';
import { type FieldKey, fieldByKey, splitKey, useFields } from './use-fields';
import { DATA_TYPE_NAMES, mentions } from './wording';

const PLAIN_NAME_COUNT = 6;
const OPTIONS_SHOWN = 60;

interface FieldSelectProps {
  label: string;
  value: FieldKey | null;
  /** The key carries the country or language, if one is typed. */
  onChange: (field: FieldInfo | null) => void;
  /** This standard's fields follow the six plain names. */
  preferred?: DataType;
  /** Offers only the fields for which this holds. */
  filter?: (field: FieldInfo) => boolean;
  placeholder?: string;
  description?: string;
}

const idOf = ({ data_type, key }: FieldKey): string => `${data_type} ${key}`;

function inOrder(fields: FieldInfo[], preferred?: DataType): FieldInfo[] {
  const rest = fields.slice(PLAIN_NAME_COUNT);
  const rank = ({ data_type }: FieldInfo): number => Number(data_type !== preferred);
  return [...fields.slice(0, PLAIN_NAME_COUNT), ...rest.sort((a, b) => rank(a) - rank(b))];
}

/** An exact name comes first, then labels that begin with the search, so that the field meant is not buried. */
function matching(fields: FieldInfo[], search: string): FieldInfo[] {
  const typed = search.trim().toLowerCase();
  // A country field is listed once, with XX at the end of its code in place of the country.
  const anyCountry = typed.replace(/[a-z]{1,2}$/, 'xx');
  const wanted = fields.some(({ code }) => code.toLowerCase() === anyCountry) ? anyCountry : typed;
  if (!wanted) return fields;
  const rank = ({ label, key, code }: FieldInfo): number => {
    if ([label, key, code].some((name) => name.toLowerCase() === wanted)) return 0;
    return label.toLowerCase().startsWith(wanted) ? 1 : 2;
  };
  return fields
    .filter(({ label, key, code, data_type }) => mentions(wanted, label, key, code, DATA_TYPE_NAMES[data_type]))
    .sort((a, b) => rank(a) - rank(b));
}

function FieldOption({ field }: { field: FieldInfo }): ReactElement {
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs" w="100%">
      <div style={{ minWidth: 0 }}>
        <Text size="sm">{field.label}</Text>
        <Text fz={11} ff="monospace" opacity={0.8} truncate>
          {field.key} · {field.code.split('_')[0]}
        </Text>
      </div>
      <Chip>{DATA_TYPE_NAMES[field.data_type]}</Chip>
    </Group>
  );
}

const optionOf = (field: FieldInfo): ComboboxItem => ({
  value: idOf(field),
  label: `${field.label} · ${DATA_TYPE_NAMES[field.data_type]}`,
});

/** Finds any field of the standards by its label, key or code. */
export function FieldSelect({ value, onChange, preferred, filter, ...input }: FieldSelectProps): ReactElement {
  const { data: all, error } = useFields();
  const fields = useMemo(() => inOrder(all ?? [], preferred).filter(filter ?? Boolean), [all, preferred, filter]);
  const byId = useMemo(() => new Map(fields.map((field) => [idOf(field), field])), [fields]);
  const options = useMemo(() => fields.map(optionOf), [fields]);
  const chosen = fieldByKey(all, value);
  const { qualifier } = splitKey(value?.key ?? '');
  const qualify = (field: FieldInfo, tag: string): void =>
    onChange({ ...field, key: tag ? `${field.key}(${tag})` : field.key });

  return (
    <Group gap="xs" align="flex-end" flex={1}>
      <Select
        flex="3 1 220px"
        styles={{ input: { textOverflow: 'ellipsis' } }}
        searchable
        clearable
        allowDeselect={false}
        clearButtonProps={{ 'aria-label': `Clear ${input.label}` }}
        placeholder="Search by name, key or code"
        nothingFoundMessage="No field matches"
        error={error && 'Failed to load the fields'}
        maxDropdownHeight={320}
        {...input}
        // Disabled while loading, since the loaded options would overwrite what was typed.
        {...(!all && { disabled: true, placeholder: 'Loading…' })}
        data={options}
        filter={({ search }) => matching(fields, search).slice(0, OPTIONS_SHOWN).map(optionOf)}
        renderOption={({ option }) => {
          const field = byId.get(option.value);
          return field && <FieldOption field={field} />;
        }}
        value={chosen ? idOf(chosen) : null}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(id) => onChange(byId.get(id ?? '') ?? null)}
      />
      {chosen?.qualified_by === 'country' && (
        <CountrySelect value={qualifier} onChange={(code) => qualify(chosen, code)} />
      )}
      {chosen?.qualified_by === 'language' && (
        <TextInput
          w={92}
          label="Language"
          placeholder="Any"
          pattern="[A-Za-z]{2,3}"
          title="de in static data, deu in EPT"
          value={qualifier}
          onChange={(event) => qualify(chosen, event.currentTarget.value.replace(/[^a-z]/gi, ''))}
        />
      )}
    </Group>
  );
}
