import { Checkbox, Radio, Select, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ExportSettings, ExportSummary } from '@/lib/contract/endpoints/exports';
import { todayUtc } from '@/lib/standards/calendar';
import { type Chosen, FORMAT_OPTIONS } from './export-file';
import { figure } from './wording';

interface ChoiceProps {
  chosen: Chosen;
  onChange: (change: Partial<Chosen>) => void;
}

const SCOPES: { scope: Chosen['scope']; label: string; description: string }[] = [
  { scope: 'with_data', label: 'Every ISIN with data', description: 'Held and invalid values are withheld.' },
  { scope: 'ready', label: 'Ready ISINs only', description: 'Those with no error and nothing held.' },
  {
    scope: 'all',
    label: 'All ISINs, as a template',
    description: 'Those without data in this standard are prefilled with the shared facts, for you to complete.',
  },
];

export const DELIMITERS: { value: Chosen['delimiter']; label: string }[] = [
  { value: 'comma', label: 'Comma' },
  { value: 'semicolon', label: 'Semicolon' },
  { value: 'pipe', label: 'Pipe (FinDatEx)' },
];

const YEARS_OFFERED = 12;

export function ScopeChoice({ chosen, onChange, summary }: ChoiceProps & { summary: ExportSummary }): ReactElement {
  return (
    <Radio.Group
      label="Which ISINs?"
      value={chosen.scope}
      onChange={(scope) => onChange({ scope: scope as Chosen['scope'] })}
    >
      <Stack gap="xs" mt={8}>
        {SCOPES.map(({ scope, label, description }) => (
          <Radio
            key={scope}
            value={scope}
            label={`${label} (${figure(summary[scope])})`}
            description={description}
            disabled={summary[scope] === 0}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** The file's form. It shows only the options that have an effect in the standard. */
export function FileChoices({ chosen, onChange, settings }: ChoiceProps & { settings: ExportSettings }): ReactElement {
  const { versions, offers } = settings;
  const today = todayUtc();
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => String(Number(today.slice(0, 4)) - back));
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" verticalSpacing="xs">
        <Select
          label="File type"
          data={FORMAT_OPTIONS}
          value={chosen.format}
          onChange={(format) => format && onChange({ format })}
        />
        {chosen.format === 'csv' && (
          <Select
            label="Delimiter"
            data={DELIMITERS}
            value={chosen.delimiter}
            onChange={(delimiter) => delimiter && onChange({ delimiter })}
          />
        )}
        {versions.length > 1 && (
          <Select
            label="Version"
            data={versions}
            value={chosen.version}
            onChange={(version) => version && onChange({ version })}
          />
        )}
        {offers.period && (
          <Select
            label="Ex-post costs"
            data={[
              { value: 'latest', label: 'The latest period' },
              ...years.map((value) => ({ value, label: `Periods ending in ${value}` })),
            ]}
            value={String(chosen.period ?? 'latest')}
            onChange={(year) => year && onChange({ period: year === 'latest' ? null : Number(year) })}
          />
        )}
        <TextInput
          type="date"
          label="As of"
          min={today}
          defaultValue={chosen.as_of ?? today}
          onChange={({ target: { value } }) => onChange({ as_of: value && value !== today ? value : null })}
        />
      </SimpleGrid>
      {chosen.format === 'csv' && (
        <Text size="xs" c="dimmed">
          To open the file in Excel, choose Excel XLSX. Excel garbles letters such as é in the CSV that the standards
          ask for.
        </Text>
      )}
      {offers.listings && (
        <Checkbox
          label="One row for each listing"
          checked={chosen.listings === 'all'}
          onChange={({ target }) => onChange({ listings: target.checked ? 'all' : 'primary' })}
        />
      )}
      {offers.unknown && (
        <Checkbox
          label="Write [IGNORE] for unknown values"
          description="A recipient erases its own value where a cell is blank."
          checked={chosen.unknown === 'ignore'}
          onChange={({ target }) => onChange({ unknown: target.checked ? 'ignore' : 'blank' })}
        />
      )}
      {offers.private_columns && (
        <Checkbox
          label="Include private columns"
          checked={chosen.private_columns}
          onChange={({ target }) => onChange({ private_columns: target.checked })}
        />
      )}
    </>
  );
}
