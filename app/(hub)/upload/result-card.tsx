import { Box, Button, CloseButton, Group, Text } from '@mantine/core';
import { IconCircleCheck, IconDownload } from '@tabler/icons-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { SEVERITY_LOOKS } from '../_parts/chips';
import { Panel } from '../_parts/panel';
import { Rows } from '../_parts/rows';
import { SharedQuestions, useUploadQuestions } from '../_parts/shared-questions';
import { DocumentTable } from '../imports/document-table';
import { FileOutcome, type OpenAudit } from './file-outcome';
import { ResultFigures } from './result-figures';
import classes from './upload.module.css';
import type { Exporting } from './use-export';
import { useFileResults } from './use-file-results';
import type { Failure, Outcome } from './use-upload';

const NONE_PROCESSED = 'No files were processed successfully';

const ALL_SAVED = { Icon: IconCircleCheck, color: 'green' };

interface ResultCardProps {
  outcome: Outcome;
  exporting: Exporting;
  onAudit: OpenAudit;
  onDismiss: () => void;
}

/** The card's title and, after a failure, its explanation. */
function verdictOf(outcome: Outcome, files: FileResult[]): { title: string; failure?: Failure } {
  if ('failure' in outcome) return { title: 'Transformation Failed', failure: outcome.failure };
  if (files.some(({ success }) => success)) return { title: 'Ingestion Complete' };
  if (files.every(({ transformation_success }) => !transformation_success)) {
    return { title: 'Transformation Failed', failure: [NONE_PROCESSED, 'Ingestion did not persist any rows.'] };
  }
  return {
    title: 'Ingestion Failed',
    failure: [
      NONE_PROCESSED,
      'Ingestion failed. No rows were saved to the database. Please review field mappings and data types.',
    ],
  };
}

function NextSteps({ exporting, onAudit }: { exporting: Exporting; onAudit: () => void }): ReactElement {
  return (
    <Group justify="flex-end" gap={8} px="md" py="sm" className={classes.ruled}>
      {!exporting.isChosen && (
        <Text size="xs" c="dimmed" mr="auto">
          To export, first choose both formats in the Export card.
        </Text>
      )}
      <Button
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
        disabled={!exporting.isChosen}
        loading={exporting.busy}
        onClick={exporting.start}
      >
        Export
      </Button>
      <Button onClick={onAudit}>View Audit</Button>
    </Group>
  );
}

export function ResultCard({ outcome, exporting, onAudit, onDismiss }: ResultCardProps): ReactElement {
  const answer = 'answer' in outcome ? outcome.answer : undefined;
  const results = answer?.file_results ?? [];
  // With a ZIP, all PDFs and all questions are in one table.
  const isTabled = results.some(({ archive }) => archive);
  const files = useFileResults(results.filter(({ file_type }) => !isTabled || (file_type ?? 'pdf') !== 'pdf'));
  const all = isTabled ? results : files;
  const questions = useUploadQuestions(answer && results.length > 1 ? answer.upload_id : null);
  const shared = questions.filter((it) => isTabled || new Set(it.files.map(({ import_id }) => import_id)).size > 1);
  const unshared = (file: FileResult): FileResult => ({
    ...file,
    questions: file.questions.filter(
      ({ column }) =>
        !shared.some((it) => it.files.some((its) => its.import_id === file.import_id && its.column === column)),
    ),
  });
  const { title, failure } = verdictOf(outcome, all);
  const firstSaved = all.find(({ success }) => success)?.import_id;
  const unsavedFirst = files.toSorted((a, b) => Number(a.success) - Number(b.success));
  const { Icon, color } = failure
    ? SEVERITY_LOOKS.error
    : all.every(({ success }) => success)
      ? ALL_SAVED
      : SEVERITY_LOOKS.warning;

  // The button that had the focus was disabled during the upload, and the result may lie below the fold.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div ref={card} tabIndex={-1} className={classes.result}>
      <Panel
        title={title}
        icon={<Icon size={20} color={`var(--mantine-color-${color}-text)`} aria-hidden />}
        actions={<CloseButton aria-label="Dismiss the result" onClick={onDismiss} />}
        flush
      >
        {failure ? (
          <div role="alert" className={classes.failure}>
            <Text size="sm" fw={600}>
              {failure[0]}
            </Text>
            {failure[1] && <Text size="sm">{failure[1]}</Text>}
          </div>
        ) : (
          !isTabled && <ResultFigures files={files} />
        )}
        {answer && (isTabled || shared.length > 0) && (
          <Box p="md">
            {isTabled ? (
              <DocumentTable uploadId={answer.upload_id} onAudit={(id) => onAudit(id, 'preview')} />
            ) : (
              <SharedQuestions uploadId={answer.upload_id} questions={shared} />
            )}
          </Box>
        )}
        {files.length > 0 && (
          <div className={classes.ruled}>
            <Rows label="Files">
              {unsavedFirst.map((file, index) => (
                <FileOutcome key={file.import_id ?? index} file={unshared(file)} onAudit={onAudit} />
              ))}
            </Rows>
          </div>
        )}
        {firstSaved && <NextSteps exporting={exporting} onAudit={() => onAudit(firstSaved)} />}
      </Panel>
    </div>
  );
}
