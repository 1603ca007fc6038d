'use client';

import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import type { ImportReport } from '@/lib/contract/schemas/import';
import type { FindingGroupView } from '@/lib/contract/schemas/quality';
import { DIMENSIONS, scoreText } from './bands';
import { ConflictsLink } from './conflicts-link';
import { EncodingChoice } from './encoding-choice';
import { offeredColumns } from './mapped-columns';
import { Note, NoteButton } from './note';
import classes from './parts.module.css';
import { ScenarioOffer } from './scenario-offer';
import { Failure } from './states';
import { useChange } from './use-action';
import { counted, figure, inCell, LISTED } from './wording';

export const isRejection = ({ rule }: FindingGroupView): boolean =>
  ['row.isin', 'row.shape', 'row.unknown'].includes(rule);

/** A KID, KIID or factsheet, as against a table. */
export const isDocument = ({ document_type }: ImportReport): boolean =>
  document_type !== null && document_type !== 'table';

function named(names: string[]): string {
  const more = names.length > LISTED ? ` and ${figure(names.length - LISTED)} more` : '';
  return names.slice(0, LISTED).join(', ') + more;
}

/** The score that pulls the overall one down most, such as "timeliness (0%)" for a sound file that is only old. */
function weakest(quality: ImportReport['validation_results']): string {
  const { key, label } = DIMENSIONS.reduce((worst, next) =>
    (quality[next.key] ?? Infinity) < (quality[worst.key] ?? Infinity) ? next : worst,
  );
  return `${label.toLowerCase()} (${scoreText(quality[key])})`;
}

interface ImportNotesProps {
  importId: string;
  report: ImportReport;
  onReviewMappings: () => void;
}

/** What an import did or left undone that its figures don't show. */
export function ImportNotes({ importId, report, onReviewMappings }: ImportNotesProps): ReactNode {
  const { counts, validation_results: quality } = report;
  const { busy, error, run } = useChange('Failed to apply the older rows');
  const insist = (): Promise<boolean> =>
    run(() => call(rerunImport, { params: { id: importId }, body: { insist: true } }));
  const offered = offeredColumns(report).map(({ name }) => `“${inCell(name)}”`);
  const found = (rule: string): FindingGroupView[] => quality.validation_errors.filter((group) => group.rule === rule);
  const conflicts = found('record.conflict').reduce((sum, { count }) => sum + count, 0);
  const [pending] = [...found('record.far_ahead'), ...found('record.pending')];
  const rejection = quality.validation_errors.find(isRejection)?.message.replace(/^Not saved, /, '');

  return (
    <Stack gap={6} className={classes.notes}>
      {counts.rejected_rows > 0 && (
        <Note severity="error">
          <b>{counted(counts.rejected_rows, 'row')} not saved</b>
          {rejection && `${counts.rejected_rows > 1 ? ', such as' : ':'} ${rejection}`}
        </Note>
      )}
      <EncodingChoice importId={importId} encoding={report.encoding} />
      {report.below_quality_threshold && (
        <Note severity="warning">
          The quality score of {scoreText(quality.overall_quality)} is below your threshold, mainly for{' '}
          {weakest(quality)}. The rows were still saved.
        </Note>
      )}
      {counts.older_not_applied > 0 && (
        <Note
          severity="warning"
          action={
            <NoteButton loading={busy} onClick={insist}>
              Apply anyway
            </NoteButton>
          }
        >
          Not applied for {counted(counts.older_not_applied, 'ISIN')}: the file is older than the stored data, wholly or
          in part.
        </Note>
      )}
      {conflicts > 0 && (
        <Note severity="warning" action={<ConflictsLink filter={{ import_id: importId }} />}>
          {counted(conflicts, 'value')} of these ISINs {conflicts === 1 ? 'is' : 'are'} in conflict with another source.
        </Note>
      )}
      {pending && (
        <Note severity={pending.severity}>
          {pending.title}. {pending.message}
        </Note>
      )}
      {counts.values_cleared > 0 && (
        <Note severity="warning">Blank cells cleared {counted(counts.values_cleared, 'stored value')}.</Note>
      )}
      {report.model_note && <Note severity="warning">{report.model_note}</Note>}
      {isDocument(report) && report.ready_isins < counts.isins && (
        <Note severity="info">
          A {report.document_type} holds only part of a record, and only that part is scored here. Open the ISIN to see
          what it still needs to be Ready.
        </Note>
      )}
      {isDocument(report) && <ScenarioOffer of={{ import_id: importId }} />}
      {offered.length > 0 && (
        <Note severity="info" action={<NoteButton onClick={onReviewMappings}>Review mappings</NoteButton>}>
          A mapping is offered, but not applied, for {named(offered)}.
        </Note>
      )}
      {report.columns_not_listed > 0 && (
        <Note severity="info">
          The workbook has very many sheets, so {counted(report.columns_not_listed, 'column')} are not listed with the
          mappings.
        </Note>
      )}
      {report.skipped_sheets.length > 0 && (
        <Note severity="info">
          Skipped:{' '}
          {named(report.skipped_sheets.map(({ sheet, reason }) => `“${sheet}” (${reason.replace(/\.$/, '')})`))}.
        </Note>
      )}
      <Failure message={error} />
    </Stack>
  );
}
