'use client';

import { Button, Group, List, Stack, Table, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type DocumentList, type DocumentRow, listDocuments, undoUpload } from '@/lib/contract/endpoints/documents';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { HeldByDeliveries } from '../_parts/deliveries/held-by-deliveries';
import { EvidenceLink } from '../_parts/evidence/evidence-link';
import { FormDialog } from '../_parts/form-dialog';
import { IsinLink } from '../_parts/isin-link';
import { Pager } from '../_parts/pager';
import { ScenarioOffer } from '../_parts/scenario-offer';
import { SharedQuestions, useUploadQuestions } from '../_parts/shared-questions';
import { Answered } from '../_parts/states';
import { TakeSide } from '../_parts/take-side';
import { counted, figure } from '../_parts/wording';

const ROWS = 25;

interface DocumentTableProps {
  uploadId: string;
  onAudit: (importId: string) => void;
}

function Outcome({ row: { status, error, isin, import_id, disagreements } }: { row: DocumentRow }): ReactElement {
  if (status === 'undone') return <Chip>Undone</Chip>;
  if (status === 'not_saved')
    return (
      <>
        <Chip color="red">Not saved</Chip> {error}
      </>
    );
  if (!isin || !import_id || disagreements.length === 0)
    return (
      <Text span inherit c="dimmed">
        None
      </Text>
    );
  return (
    <Stack gap="xs">
      {disagreements.map(({ rule, field, message, page, quote }) => (
        <Stack key={message} gap={4}>
          <span>
            {message}{' '}
            <EvidenceLink importId={import_id} label={field.label} page={page} quote={quote}>
              Open page {page}
            </EvidenceLink>
          </span>
          <TakeSide isin={isin} rule={rule} code={field.code} message={message} />
        </Stack>
      ))}
    </Stack>
  );
}

function Row({ row, onAudit }: { row: DocumentRow } & Pick<DocumentTableProps, 'onAudit'>): ReactElement {
  const { filename, import_id: id, isin, date, facts, left_out } = row;
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td>
        {isin && <IsinLink isin={isin} />}
        <Text size="xs" c={isin ? 'dimmed' : undefined} w={160} truncate="start" title={filename}>
          {filename}
        </Text>
      </Table.Td>
      <Table.Td style={{ whiteSpace: 'nowrap' }}>{date}</Table.Td>
      <Table.Td>
        {id && isin && (
          <Button
            size="compact-xs"
            variant="subtle"
            aria-label={`Review the ${facts} facts of ${isin}`}
            onClick={() => onAudit(id)}
          >
            {counted(facts, 'fact')}
          </Button>
        )}
        {left_out.length > 0 && (
          <Text component="details" size="xs" c="dimmed" maw={240} pl={8}>
            <summary style={{ whiteSpace: 'nowrap' }}>{left_out.length} left out</summary>
            {left_out.map((cause) => (
              <div key={cause}>{cause}</div>
            ))}
          </Text>
        )}
      </Table.Td>
      <Table.Td w="55%">
        <Outcome row={row} />
      </Table.Td>
    </Table.Tr>
  );
}

function UndoAll({ uploadId }: { uploadId: string }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const undo = async (): Promise<string> => {
    const { undone } = await call(undoUpload, { params: { id: uploadId } });
    return `Undid ${counted(undone, 'import')}.`;
  };
  return (
    <>
      <Button size="xs" variant="default" onClick={() => setAsking(true)}>
        Undo all
      </Button>
      {isAsking && (
        <FormDialog
          title="Undo this upload?"
          action="Undo all"
          destructive
          onSubmit={undo}
          onClose={() => setAsking(false)}
        >
          <List size="sm" spacing={4}>
            <List.Item>
              Every file of this upload is taken back, also those that are no PDFs. Other imports and your edits stay.
            </List.Item>
            <List.Item>An ISIN that came from these files alone is removed.</List.Item>
            <List.Item>The files are kept, and each can be run again.</List.Item>
          </List>
          <HeldByDeliveries upload_id={uploadId} />
        </FormDialog>
      )}
    </>
  );
}

function summaryOf({ files, isins_in_disagreement: disagreeing }: DocumentList): string {
  const parts = [
    `${counted(files.applied, 'PDF')} saved`,
    files.not_saved > 0 && `${figure(files.not_saved)} not saved`,
    files.undone > 0 && `${figure(files.undone)} undone`,
    files.applied > 0 && `${counted(disagreeing, 'ISIN')} in disagreement with your data`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** All the PDFs of one upload: what each gave, and where it disagrees with the firm's data. */
export function DocumentTable({ uploadId, onAudit }: DocumentTableProps): ReactElement {
  const [offset, setOffset] = useState(0);
  const answer = useAnswer(listDocuments, { params: { id: uploadId }, query: { limit: ROWS, offset } });
  const questions = useUploadQuestions(uploadId);
  return (
    <Answered answer={answer} failure="Failed to load the documents">
      {(list) => (
        <Stack gap="sm">
          <Group justify="space-between" gap="xs">
            <Text size="sm" fw={600} role="status">
              {summaryOf(list)}
            </Text>
            {list.files.applied > 0 && <UndoAll uploadId={uploadId} />}
          </Group>
          <SharedQuestions uploadId={uploadId} questions={questions} />
          <ScenarioOffer of={{ upload_id: uploadId }} />
          <DataTable label="Documents" miw={620} fz={13}>
            <Table.Thead>
              <Table.Tr>
                {['ISIN', 'Date', 'Facts found', 'Disagreements'].map((name) => (
                  <Table.Th key={name}>{name}</Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {list.rows.map((row, index) => (
                <Row key={row.import_id ? `${row.import_id} ${row.isin}` : index} row={row} onAudit={onAudit} />
              ))}
            </Table.Tbody>
          </DataTable>
          <Group justify="flex-end">
            <Pager noun="rows" offset={offset} limit={ROWS} total={list.total} onChange={setOffset} />
          </Group>
        </Stack>
      )}
    </Answered>
  );
}
