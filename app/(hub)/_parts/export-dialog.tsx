'use client';

import { Alert, Button, Group, Modal, Radio, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconDownload } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type ExportOptions, type ExportSummary, getExportSummary } from '@/lib/contract/endpoints/exports';
import { BASE_STANDARD } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';
import {
  EXPORT_FAILURE,
  type ExportFormat,
  exportFile,
  FORMAT_OPTIONS,
  isFitToSend,
  STANDARD_OPTIONS,
  summaryText,
} from './export-file';
import { Answered, Failure } from './states';
import { useAction } from './use-action';
import { counted, figure } from './wording';

type Scope = ExportOptions['scope'];
type Delimiter = ExportOptions['delimiter'];

const SCOPES: { scope: Scope; label: string; description: string }[] = [
  { scope: 'with_data', label: 'Every ISIN with data', description: 'Held and invalid values are left empty.' },
  { scope: 'ready', label: 'Ready ISINs only', description: 'Those with no error and nothing held.' },
  {
    scope: 'all',
    label: 'All ISINs, as a template',
    description: 'Those without data in this standard are prefilled with the shared facts, for you to complete.',
  },
];

const DELIMITERS: { value: Delimiter; label: string }[] = [
  { value: 'comma', label: 'Comma' },
  { value: 'semicolon', label: 'Semicolon' },
  { value: 'pipe', label: 'Pipe (the FinDatEx convention)' },
];

interface ExportDialogProps {
  opened: boolean;
  onClose: () => void;
  /** Null for all of the firm's. */
  isins: string[] | null;
  standard?: StandardId;
  format?: ExportFormat;
}

interface ScopeChoiceProps {
  summary: ExportSummary;
  standard: StandardId;
  busy: boolean;
  onExport: (scope: Scope) => void;
  onClose: () => void;
}

function ScopeChoice({ summary, standard, busy, onExport, onClose }: ScopeChoiceProps): ReactElement {
  const [chosen, setChosen] = useState<Scope>('with_data');
  const scope = summary[chosen] > 0 ? chosen : summary.with_data > 0 ? 'with_data' : 'all';
  const isFit = isFitToSend(summary);
  const Icon = isFit ? IconCircleCheck : IconAlertTriangle;
  return (
    <>
      <Alert role="status" color={isFit ? 'green' : 'yellow'} p="xs" icon={<Icon size={18} aria-hidden />}>
        {summary.all === 0 ? 'There is nothing to export yet. Upload a file first.' : summaryText(summary, standard)}
      </Alert>
      <Radio.Group label="Which ISINs?" value={scope} onChange={(value) => setChosen(value as Scope)}>
        <Stack gap="xs" mt={8}>
          {SCOPES.map((option) => (
            <Radio
              key={option.scope}
              value={option.scope}
              label={`${option.label} (${figure(summary[option.scope])})`}
              description={option.description}
              disabled={summary[option.scope] === 0}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Group justify="flex-end" gap={8}>
        <Text size="sm" c="dimmed" mr="auto" w={{ base: '100%', sm: 'auto' }}>
          The file will hold {counted(summary[scope], 'ISIN')}.
        </Text>
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button
          leftSection={<IconDownload size={16} aria-hidden />}
          loading={busy}
          disabled={summary[scope] === 0}
          onClick={() => onExport(scope)}
        >
          Download
        </Button>
      </Group>
    </>
  );
}

function ExportForm({ isins, onClose, ...first }: Omit<ExportDialogProps, 'opened'>): ReactElement {
  const [standard, setStandard] = useState(first.standard ?? BASE_STANDARD.id);
  const [format, setFormat] = useState(first.format ?? 'xlsx');
  const [delimiter, setDelimiter] = useState<Delimiter>('comma');
  const answer = useAnswer(getExportSummary, { params: { standard }, body: { isins } });
  const { busy, error, run } = useAction(EXPORT_FAILURE);
  const send = (scope: Scope): Promise<boolean> =>
    run(() => exportFile(standard, format, { isins, scope, delimiter }).then(onClose));

  return (
    <Stack gap="sm">
      <SimpleGrid cols={2} spacing="sm">
        <Select label="Standard" data={STANDARD_OPTIONS} value={standard} onChange={(id) => id && setStandard(id)} />
        <Select label="File type" data={FORMAT_OPTIONS} value={format} onChange={(id) => id && setFormat(id)} />
      </SimpleGrid>
      {format === 'csv' && (
        <Select label="Delimiter" data={DELIMITERS} value={delimiter} onChange={(id) => id && setDelimiter(id)} />
      )}
      <Failure message={error} />
      <Answered answer={{ ...answer, data: answer.isLoading ? undefined : answer.data }} failure={EXPORT_FAILURE}>
        {(summary) => (
          <ScopeChoice summary={summary} standard={standard} busy={busy} onExport={send} onClose={onClose} />
        )}
      </Answered>
    </Stack>
  );
}

/** Says what an export would hold, asks for its scope, and downloads it. */
export function ExportDialog({ opened, ...form }: ExportDialogProps): ReactElement {
  const title = form.isins ? `Export ${counted(form.isins.length, 'ISIN')}` : 'Export';
  return (
    <Modal opened={opened} onClose={form.onClose} title={title} size={520}>
      <ExportForm {...form} />
    </Modal>
  );
}
