import { ActionIcon, Checkbox, Group, Paper, Select, Stack } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getExportSettings } from '@/lib/contract/endpoints/exports';
import type { RecipientFile } from '@/lib/contract/endpoints/recipients';
import { DELIMITERS } from '../_parts/export-choices';
import { FORMAT_OPTIONS } from '../_parts/export-file';
import { fileOfKind, kindOf, useFileKinds } from './file-kinds';

interface FileFieldsProps {
  label: string;
  file: RecipientFile;
  onChange: (file: RecipientFile) => void;
  onRemove?: () => void;
}

const YEARS_OFFERED = 6;

/** One of a recipient's files. It shows only the options that have an effect in the standard. */
export function FileFields({ label, file, onChange, onRemove }: FileFieldsProps): ReactElement {
  const { optionsFor } = useFileKinds();
  const ofStandard = 'standard' in file ? file : undefined;
  const { data } = useAnswer(getExportSettings, ofStandard ? { params: { standard: ofStandard.standard } } : null);
  const settings = ofStandard && data;
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => String(new Date().getFullYear() - back));
  return (
    <Paper withBorder p="xs" role="group" aria-label={label}>
      <Stack gap="xs">
        <Group gap="xs" align="flex-end">
          <Select
            label="Standard or layout"
            flex="2 1 150px"
            data={optionsFor(file)}
            value={kindOf(file)}
            onChange={(kind) => kind && onChange(fileOfKind(kind))}
          />
          {settings && settings.versions.length > 1 && (
            <Select
              label="Version"
              w={84}
              data={settings.versions}
              value={ofStandard.version ?? settings.usual_version}
              onChange={(version) => version && onChange({ ...ofStandard, version })}
            />
          )}
          <Select
            label="File type"
            flex="1 1 100px"
            data={FORMAT_OPTIONS}
            value={file.format}
            onChange={(format) => format && onChange({ ...file, format })}
          />
          {file.format === 'csv' && (
            <Select
              label="Delimiter"
              flex="1 1 150px"
              placeholder="Usual"
              data={DELIMITERS}
              value={file.delimiter ?? null}
              onChange={(delimiter) => delimiter && onChange({ ...file, delimiter })}
            />
          )}
          {settings?.offers.period && (
            <Select
              label="Ex-post period"
              flex="1 1 120px"
              data={[
                { value: 'latest', label: 'The latest' },
                ...years.map((value) => ({ value, label: `Ends in ${value}` })),
              ]}
              value={String(file.period ?? 'latest')}
              onChange={(year) => year && onChange({ ...file, period: year === 'latest' ? null : Number(year) })}
            />
          )}
          {onRemove && (
            <ActionIcon
              size={36}
              variant="subtle"
              color="gray"
              aria-label={`Remove ${label.toLowerCase()}`}
              onClick={onRemove}
            >
              <IconX size={16} />
            </ActionIcon>
          )}
        </Group>
        {(!ofStandard || settings?.offers.listings) && (
          <Checkbox
            label="One row for each listing"
            checked={file.listings === 'all'}
            onChange={({ target }) => onChange({ ...file, listings: target.checked ? 'all' : 'primary' })}
          />
        )}
        {settings?.offers.unknown && (
          <Checkbox
            label="Write [IGNORE] for unknown values"
            checked={ofStandard?.unknown === 'ignore'}
            onChange={({ target }) =>
              ofStandard &&
              onChange({ ...ofStandard, unknown: target.checked ? ('ignore' as const) : ('blank' as const) })
            }
          />
        )}
        {settings?.offers.private_columns && (
          <Checkbox
            label="Include private columns"
            checked={ofStandard?.private_columns}
            onChange={({ target }) => ofStandard && onChange({ ...ofStandard, private_columns: target.checked })}
          />
        )}
      </Stack>
    </Paper>
  );
}
