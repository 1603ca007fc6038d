import { Button, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getExportPreview, getExportSettings, getExportSummary } from '@/lib/contract/endpoints/exports';
import type { StandardId } from '@/lib/standards/types';
import { ExportDialog } from '../_parts/export-dialog';
import { FORMAT_OPTIONS, summaryText } from '../_parts/export-file';
import { foreignProducerText } from '../_parts/export-producer';
import { Panel } from '../_parts/panel';
import { Failure } from '../_parts/states';
import { useUniverse } from '../_parts/universe-switch';
import { useStandardOptions } from '../_parts/use-standards';
import { STANDARD_NAMES } from '../_parts/wording';
import type { Exporting } from './use-export';

const NONE = { value: 'none', label: 'None' } as const;

const chosen = <Value extends string>(value: Value | 'none' | null): Value | undefined =>
  value === null || value === 'none' ? undefined : value;

/** Finding the producers' names reads every record, which the card does for no more than this many. */
const MOST_READ = 500;

/** An export may download at once, so the card too says when another firm's name would be on it. */
function ForeignProducer({ standard, records }: { standard: StandardId; records: number }): string {
  const { data: settings } = useAnswer(getExportSettings, { params: { standard } });
  const body = { selection: useUniverse().selection };
  const isUnset = settings?.offers.producer && !settings.producer;
  const isRead = isUnset && records <= MOST_READ;
  const { data } = useAnswer(getExportPreview, isRead ? { params: { standard, format: 'csv' }, body } : null);
  if (isUnset && !isRead) return ' The producer cells name whoever made the uploaded files. See Options.';
  return isRead && data?.producers.length ? ` ${foreignProducerText(data.producers)} See Options.` : '';
}

function Summary({ standard }: { standard: StandardId }): ReactElement | null {
  const { selection } = useUniverse();
  const { data } = useAnswer(getExportSummary, { params: { standard }, body: { selection } });
  if (!data) return null;
  return (
    <>
      {`${selection ? 'In your universe: ' : ''}${summaryText(data, STANDARD_NAMES[standard])}`}
      {data.with_data > 0 && <ForeignProducer standard={standard} records={data.with_data} />}
    </>
  );
}

export function ExportCard({ exporting }: { exporting: Exporting }): ReactElement {
  const standards = useStandardOptions();
  const { standard, format, choose, isChosen, setAsking } = exporting;
  return (
    <Panel title="Export">
      <Stack gap="sm">
        <SimpleGrid type="container" cols={{ base: 1, '310px': 2 }} spacing="sm" verticalSpacing="xs">
          <Select
            label="Export Format"
            allowDeselect={false}
            data={[NONE, ...standards]}
            value={standard ?? NONE.value}
            onChange={(value) => choose({ standard: chosen(value) })}
          />
          <Select
            label="File Format"
            allowDeselect={false}
            data={[NONE, ...FORMAT_OPTIONS]}
            value={format ?? NONE.value}
            onChange={(value) => choose({ format: chosen(value) })}
          />
        </SimpleGrid>
        <Text size="xs" c="dimmed" role="status" mih="1lh">
          {standard ? <Summary key={standard} standard={standard} /> : 'Choose a standard and a file format.'}
        </Text>
        <Failure message={exporting.error} />
        <Group gap={8}>
          <Button
            flex={1}
            leftSection={<IconDownload size={16} aria-hidden />}
            disabled={!isChosen}
            loading={exporting.busy}
            onClick={exporting.start}
          >
            Export Data
          </Button>
          <Button
            variant="default"
            title="Choose the scope, the version and more"
            disabled={!isChosen}
            onClick={() => setAsking(true)}
          >
            Options
          </Button>
        </Group>
      </Stack>
      <ExportDialog
        opened={exporting.isAsking}
        onClose={() => setAsking(false)}
        isins={null}
        standard={standard}
        format={format}
      />
    </Panel>
  );
}
