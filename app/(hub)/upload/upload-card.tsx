import { Autocomplete, Button, Group, Progress, Select, SimpleGrid, Stack, Text, ThemeIcon } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconUpload } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import type { Upload } from '@/lib/client/upload';
import { LIMITS } from '@/lib/read/limits';
import { CancelJob } from '../_parts/cancel-job';
import { Panel } from '../_parts/panel';
import { Failure } from '../_parts/states';
import { useSenders } from '../_parts/use-senders';
import { useStandards } from '../_parts/use-standards';
import { figure, fileSize } from '../_parts/wording';
import { FileList } from './file-list';
import { EXTENSIONS } from './queue';
import type { HubSettings } from './settings-dialog';
import type { Uploading } from './use-upload';

type BlankCells = 'usual' | 'keep' | 'erase';

const BLANK_CELLS: { value: BlankCells; label: string }[] = [
  { value: 'usual', label: 'Clear under official headers' },
  { value: 'keep', label: 'Always keep stored values' },
  { value: 'erase', label: 'Always clear stored values' },
];

function DropArea({ uploading: { busy, add } }: { uploading: Uploading }): ReactElement {
  return (
    // The drop zone takes any file, so that the list can say by name why one is left out.
    <Dropzone
      onDrop={add}
      disabled={busy}
      p="lg"
      role="button"
      inputProps={{ accept: EXTENSIONS.join(','), 'aria-label': 'Choose files', style: { display: 'none' } }}
    >
      <Group justify="center" gap="md" wrap="nowrap" mih={64}>
        <ThemeIcon variant="light" size={44} radius="xl">
          <IconUpload size={22} aria-hidden />
        </ThemeIcon>
        <div>
          <Text fw={500}>
            Drag and drop files here, or{' '}
            <Text span inherit c="var(--mantine-color-anchor)">
              browse
            </Text>
          </Text>
          <Text size="xs" c="dimmed">
            Fund lists, EMT, EPT, EET, KIDs and factsheets as {EXTENSIONS.join(', ')}. Up to {LIMITS.filesPerRequest}{' '}
            files of {fileSize(LIMITS.fileBytes)}, and up to {figure(LIMITS.archivedFiles)} PDFs in ZIPs.
          </Text>
        </div>
      </Group>
    </Dropzone>
  );
}

export function UploadCard({ uploading, settings }: { uploading: Uploading; settings: HubSettings }): ReactElement {
  const dataTypes: { value: Upload['dataType']; label: string }[] = [
    { value: 'detect', label: 'Detect (Auto)' },
    ...useStandards().map(({ dataType, uploadName }) => ({ value: dataType, label: uploadName })),
  ];
  const { busy, progress, problems, jobId } = uploading;
  const { model_connected: hasModel, ...thresholds } = settings;
  const [dataType, setDataType] = useState<Upload['dataType']>('detect');
  const [blanks, setBlanks] = useState<BlankCells>('usual');
  const [sender, setSender] = useState('');
  const senders = useSenders().data?.rows.map((row) => row.sender);

  function transform(): void {
    const blank_cells = blanks === 'usual' ? undefined : blanks;
    uploading.send({
      dataType,
      fields: { ...thresholds, output_format: 'json', blank_cells, sender: sender.trim() || undefined },
    });
  }

  return (
    <Panel title="Upload">
      <Stack gap="sm">
        <DropArea uploading={uploading} />
        {[...new Set(problems)].map((problem) => (
          <Failure key={problem} message={problem} />
        ))}
        <FileList uploading={uploading} />
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm" verticalSpacing="xs">
          <Select
            label="Data Type"
            data={dataTypes}
            value={dataType}
            disabled={busy}
            onChange={(id) => id && setDataType(id)}
          />
          <Autocomplete
            label="Sender"
            placeholder="Optional"
            maxLength={200}
            limit={8}
            data={senders}
            value={sender}
            disabled={busy}
            onChange={setSender}
          />
          <Select
            label="Blank cells"
            styles={{ input: { textOverflow: 'ellipsis' } }}
            data={BLANK_CELLS}
            value={blanks}
            disabled={busy}
            onChange={(id) => id && setBlanks(id)}
          />
        </SimpleGrid>
        <Group justify="space-between" gap="sm">
          <Text size="xs" c="dimmed" flex="1 1 240px">
            {!hasModel && 'No AI model is connected, so the built-in matcher maps your columns.'}
          </Text>
          <Button miw={150} w={{ base: '100%', sm: 'auto' }} disabled={busy} onClick={transform}>
            {busy ? 'Processing...' : 'Transform Data'}
          </Button>
        </Group>
        {progress && (
          <div>
            <Group justify="space-between" wrap="nowrap" mb={4} c="dimmed" fz="xs">
              <Text inherit role="status" truncate>
                {progress.text}
              </Text>
              {progress.percent}%
            </Group>
            <Progress
              aria-label="Upload progress"
              size={6}
              value={progress.percent}
              animated={busy}
              transitionDuration={200}
            />
          </div>
        )}
        {jobId && (
          <Group justify="space-between" wrap="nowrap" gap="sm">
            <Text size="xs" c="dimmed" flex={1}>
              You can leave this page. The result will be here when you return.
            </Text>
            <CancelJob id={jobId} what="the upload" />
          </Group>
        )}
      </Stack>
    </Panel>
  );
}
