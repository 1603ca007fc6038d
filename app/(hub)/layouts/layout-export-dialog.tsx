import { Group, Paper, Select, SimpleGrid } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { download } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { ExportFormat } from '@/lib/contract/endpoints/exports';
import {
  exportLayout,
  getLayoutContents,
  type LayoutOptions,
  type SavedLayout,
} from '@/lib/contract/endpoints/layouts';
import { DELIMITERS } from '../_parts/export-choices';
import { ExportContents } from '../_parts/export-contents';
import { EXPORT_FAILURE, FORMAT_OPTIONS } from '../_parts/export-file';
import { FormDialog } from '../_parts/form-dialog';
import { Answered } from '../_parts/states';
import { UniverseSwitch, useUniverse } from '../_parts/universe-switch';
import { inCell } from '../_parts/wording';

const SCOPES: { value: LayoutOptions['scope']; label: string }[] = [
  { value: 'with_data', label: 'Those with data' },
  { value: 'ready', label: 'Ready ones only' },
  { value: 'all', label: 'All, even without data' },
];

export function LayoutExportDialog({ layout, onClose }: { layout: SavedLayout; onClose: () => void }): ReactElement {
  const [format, setFormat] = useState<ExportFormat>('csv');
  const [delimiter, setDelimiter] = useState<LayoutOptions['delimiter']>(
    layout.decimal_mark === ',' ? 'semicolon' : 'comma',
  );
  const [scope, setScope] = useState<LayoutOptions['scope']>('with_data');
  const input = { params: { id: layout.id, format }, body: { selection: useUniverse().selection, scope, delimiter } };
  const { data, error, mutate, isLoading } = useAnswer(getLayoutContents, input);
  const contents = isLoading || error ? undefined : data;
  return (
    <FormDialog
      title={`Export ${inCell(layout.name)}`}
      action="Download"
      size={620}
      onSubmit={contents?.rows ? () => download(exportLayout, input).then(() => 'The file was downloaded.') : null}
      onClose={onClose}
    >
      <Group>
        <UniverseSwitch />
      </Group>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm" verticalSpacing="xs">
        <Select label="Which ISINs?" data={SCOPES} value={scope} onChange={(value) => value && setScope(value)} />
        <Select
          label="File type"
          data={FORMAT_OPTIONS}
          value={format}
          onChange={(value) => value && setFormat(value)}
        />
        {format === 'csv' && (
          <Select
            label="Delimiter"
            data={DELIMITERS}
            value={delimiter}
            onChange={(value) => value && setDelimiter(value)}
          />
        )}
      </SimpleGrid>
      <Paper withBorder p="xs" aria-live="polite">
        <Answered answer={{ data: contents, error, mutate }} failure={EXPORT_FAILURE}>
          {(preview) => <ExportContents preview={preview} />}
        </Answered>
      </Paper>
    </FormDialog>
  );
}
