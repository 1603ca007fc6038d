'use client';

import { Alert, Button, Group, Modal, Paper, Select, SimpleGrid, Stack } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconDownload } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import type { SWRResponse } from 'swr';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import {
  type ExportFormat,
  type ExportSettings,
  type ExportSummary,
  getExportPreview,
  getExportSettings,
  getExportSummary,
  rememberExportChoices,
} from '@/lib/contract/endpoints/exports';
import { BASE_STANDARD } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';
import { FileChoices, ScopeChoice } from './export-choices';
import { ExportContents } from './export-contents';
import {
  type Chosen,
  EXPORT_FAILURE,
  exportFile,
  exportInput,
  isFitToSend,
  nameWithVersion,
  summaryText,
} from './export-file';
import { ExportProducer } from './export-producer';
import { Answered, Failure } from './states';
import { UniverseSwitch, useUniverse } from './universe-switch';
import { useAction } from './use-action';
import { useStandardOptions } from './use-standards';
import { counted, STANDARD_NAMES } from './wording';

interface ExportDialogProps {
  opened: boolean;
  onClose: () => void;
  /** Null for all of the firm's, or for its universe. */
  isins: string[] | null;
  standard?: StandardId;
  format?: ExportFormat;
}

const COLUMNS = { base: 1, sm: 2 };

type FormProps = Omit<ExportDialogProps, 'opened'>;

/** The answer to earlier choices must not pass for that to the present ones. */
const current = <Answer,>({
  data,
  error,
  mutate,
  isLoading,
}: SWRResponse<Answer>): Pick<SWRResponse<Answer>, 'data' | 'error' | 'mutate'> => ({
  data: isLoading ? undefined : data,
  error,
  mutate,
});

function Readiness({ summary, name }: { summary: ExportSummary; name: string }): ReactElement {
  const isFit = isFitToSend(summary);
  const Icon = isFit ? IconCircleCheck : IconAlertTriangle;
  return (
    <Alert role="status" color={isFit ? 'green' : 'yellow'} p="xs" icon={<Icon size={18} aria-hidden />}>
      {summary.all === 0 ? 'There is nothing to export yet. Upload a file first.' : summaryText(summary, name)}
    </Alert>
  );
}

function StandardForm(
  props: FormProps & { standard: StandardId; settings: ExportSettings; onRemembered: () => void },
): ReactElement {
  const { standard, settings, isins, format, onClose, onRemembered } = props;
  const [wanted, setWanted] = useState<Chosen>({ ...settings.choices, ...(format && { format }) });
  const onChange = (change: Partial<Chosen>): void => setWanted({ ...wanted, ...change });
  const universe = useUniverse();
  const selection = isins ? undefined : universe.selection;
  const { version, as_of, period, listings } = wanted;
  const name =
    version && version !== settings.usual_version ? nameWithVersion(standard, version) : STANDARD_NAMES[standard];

  const summary = current(
    useAnswer(getExportSummary, { params: { standard }, body: { isins, selection, version, as_of, period, listings } }),
  );
  const counts = summary.error ? undefined : summary.data;
  const scope = ([wanted.scope, 'with_data'] as const).find((offered) => counts?.[offered]) ?? 'all';
  const chosen = { ...wanted, scope, selection };
  const preview = current(useAnswer(getExportPreview, counts ? exportInput(standard, isins, chosen) : null));
  const contents = counts && !preview.error ? preview.data : undefined;

  const { busy, error, run } = useAction(EXPORT_FAILURE);
  async function send(): Promise<void> {
    const { as_of: _day, period: _year, ...choices } = wanted;
    await exportFile(standard, isins, chosen);
    await call(rememberExportChoices, { params: { standard }, body: choices });
    onRemembered();
    onClose();
  }

  return (
    <>
      <SimpleGrid cols={COLUMNS} spacing="xl" verticalSpacing="sm">
        <Stack gap="sm">
          <FileChoices chosen={wanted} onChange={onChange} settings={settings} />
          {settings.offers.producer && <ExportProducer producer={settings.producer} names={contents?.producers} />}
        </Stack>
        <Stack gap="sm">
          <Answered answer={summary} failure={EXPORT_FAILURE}>
            {(answer) => (
              <>
                <Readiness summary={answer} name={name} />
                <ScopeChoice chosen={chosen} onChange={onChange} summary={answer} />
                <Paper withBorder p="xs" aria-live="polite">
                  <Answered answer={preview} failure={EXPORT_FAILURE}>
                    {(previewed) => <ExportContents preview={previewed} />}
                  </Answered>
                </Paper>
              </>
            )}
          </Answered>
        </Stack>
      </SimpleGrid>
      <Failure message={error} />
      <Group justify="flex-end" gap={8}>
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button
          leftSection={<IconDownload size={16} aria-hidden />}
          loading={busy}
          disabled={!contents?.rows}
          onClick={() => run(send)}
        >
          Download
        </Button>
      </Group>
    </>
  );
}

function ExportForm(props: FormProps): ReactElement {
  const standards = useStandardOptions();
  const [standard, setStandard] = useState(props.standard ?? BASE_STANDARD.id);
  const answer = current(useAnswer(getExportSettings, { params: { standard } }));
  return (
    <Stack gap="sm">
      <SimpleGrid cols={COLUMNS} spacing="xl">
        <Select label="Standard" data={standards} value={standard} onChange={(id) => id && setStandard(id)} />
        {!props.isins && (
          <Group align="flex-end">
            <UniverseSwitch />
          </Group>
        )}
      </SimpleGrid>
      <Answered answer={answer} failure={EXPORT_FAILURE}>
        {(settings) => (
          <StandardForm
            key={standard}
            {...props}
            standard={standard}
            settings={settings}
            onRemembered={() => answer.mutate()}
          />
        )}
      </Answered>
    </Stack>
  );
}

/** Asks for an export's options, starting from the firm's last, says what the file will hold, and downloads it. */
export function ExportDialog({ opened, ...form }: ExportDialogProps): ReactElement {
  const title = form.isins ? `Export ${counted(form.isins.length, 'ISIN')}` : 'Export';
  return (
    <Modal opened={opened} onClose={form.onClose} title={title} size={920}>
      <ExportForm {...form} />
    </Modal>
  );
}
