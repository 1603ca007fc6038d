import { Alert, Group, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getChanges, type ImportChanges } from '@/lib/contract/endpoints/imports';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { Chip } from '../_parts/chips';
import { Figure } from '../_parts/figure';
import { useReturnFocus } from '../_parts/form-dialog';
import { IsinLink } from '../_parts/isin-link';
import { Pager } from '../_parts/pager';
import { Answered, Empty } from '../_parts/states';
import { counted, DATA_TYPE_NAMES, figure, inCell, moment } from '../_parts/wording';
import { ChangesForUs } from './changes-for-us';
import { RecordChanges } from './record-changes';

const PAGE_SIZE = 25;

function Missing({ previous, isins, total }: NonNullable<ImportChanges['missing']>): ReactElement {
  const since = `${previous.filename} of ${moment(previous.created_at)}`;
  if (total === 0)
    return (
      <Text size="sm" c="dimmed">
        No ISIN is missing since {since}.
      </Text>
    );
  return (
    <Alert
      color="yellow"
      p="sm"
      icon={<IconAlertTriangle size={18} aria-hidden />}
      title={`${counted(total, 'ISIN')} missing since the last file`}
    >
      <Text size="sm">
        Listed in {since}, but not in this file. Nothing was closed or removed: open an ISIN to mark it closed.
      </Text>
      <Group gap="2px 12px" mt={6} mah={120} style={{ overflowY: 'auto' }}>
        {isins.map((isin) => (
          <IsinLink key={isin} isin={isin} />
        ))}
        {total > isins.length && <Text size="xs">+{figure(total - isins.length)} more</Text>}
      </Group>
    </Alert>
  );
}

interface ChangesDialogProps {
  row: Pick<ImportSummary, 'id' | 'filename' | 'counts'>;
  onClose: () => void;
}

export function ChangesDialog({ row, onClose }: ChangesDialogProps): ReactElement {
  const [offset, setOffset] = useState(0);
  const answer = useAnswer(getChanges, { params: { id: row.id }, query: { limit: PAGE_SIZE, offset } });
  const { counts } = row;
  useReturnFocus();
  return (
    <Modal
      opened
      onClose={onClose}
      title={`Changes by ${inCell(row.filename)}`}
      size={820}
      styles={{ title: { overflowWrap: 'anywhere' } }}
    >
      <Stack>
        <SimpleGrid cols={{ base: 2, sm: 5 }}>
          <Figure label="ISINs in the file">{figure(counts.isins)}</Figure>
          <Figure label="ISINs added">{figure(counts.isins_added)}</Figure>
          <Figure label="Gaps filled">{figure(counts.values_filled)}</Figure>
          <Figure label="Values changed">{figure(counts.values_changed)}</Figure>
          <Figure label="Values cleared">{figure(counts.values_cleared)}</Figure>
        </SimpleGrid>
        <ChangesForUs id={row.id} />
        <Answered answer={answer} failure="Failed to load the changes">
          {({ rows, total, missing }) => (
            <>
              {missing && <Missing {...missing} />}
              {total === 0 && (
                <Empty title="Nothing changed" description="This file added no record and altered no value." />
              )}
              <div>
                {rows.map((record) => (
                  <RecordChanges key={`${record.isin} ${record.data_type}`} {...record}>
                    <Chip
                      color={record.added ? 'green' : 'gray'}
                    >{`${record.added ? 'Added to' : 'Changed in'} ${DATA_TYPE_NAMES[record.data_type]}`}</Chip>
                  </RecordChanges>
                ))}
                <Group justify="flex-end">
                  <Pager noun="records" offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
                </Group>
              </div>
            </>
          )}
        </Answered>
      </Stack>
    </Modal>
  );
}
