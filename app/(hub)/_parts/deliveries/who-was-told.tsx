'use client';

import { Alert, Button, Modal, Stack, Table, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getToldValues, listFundDeliveries, type ToldDelivery } from '@/lib/contract/endpoints/deliveries';
import { DataTable } from '../data-table';
import { useReturnFocus } from '../form-dialog';
import classes from '../lists.module.css';
import { Pager } from '../pager';
import { Panel } from '../panel';
import { SearchBox } from '../search-box';
import { Answered, Empty } from '../states';
import { DATA_TYPE_NAMES, inCell, LISTED, mentions, moment } from '../wording';
import { CorrectionDialog } from './correction-dialog';
import { DeliveryLink, dateOf, fieldText, StatusChip, Value, valueText } from './delivery-parts';

const PAGE_SIZE = 10;

const inputFor = (isin: string, offset = 0) => ({ params: { isin }, query: { limit: PAGE_SIZE, offset } });

function wrongText({ wrong }: ToldDelivery): string {
  const named = wrong.slice(0, LISTED).map((change) => {
    const [before, after] = [change.before, change.after].map((value) => inCell(valueText(value, change.is_rate)));
    return `${fieldText(change)} as ${before}, now ${after}`;
  });
  return named.join('; ') + (wrong.length > LISTED ? `; and ${wrong.length - LISTED} more` : '');
}

/** Names the recipients who were sent a value of this ISIN that has been corrected since. */
export function WrongValues({ isin }: { isin: string }): ReactNode {
  const affected = useAnswer(listFundDeliveries, inputFor(isin)).data?.to_correct ?? [];
  const [isCorrecting, setCorrecting] = useState(false);
  if (affected.length === 0) return null;
  // The list is newest first, and one correction makes up for all of a recipient's files.
  const one = affected.filter(
    (row, index) => affected.findIndex(({ recipient_id }) => recipient_id === row.recipient_id) === index,
  );
  return (
    <Alert
      color="yellow"
      p="sm"
      icon={<IconAlertTriangle size={18} aria-hidden />}
      title="Corrected after it was delivered"
    >
      <Stack gap={6} align="flex-start">
        {affected.map((delivery) => (
          <Text key={delivery.id} size="sm" style={{ overflowWrap: 'anywhere' }}>
            <b>{delivery.recipient}</b> has {wrongText(delivery)}.
          </Text>
        ))}
        <Button size="compact-sm" variant="default" onClick={() => setCorrecting(true)}>
          {one.length === 1 ? 'Draft a correction' : `Draft ${one.length} corrections`}
        </Button>
      </Stack>
      {isCorrecting && <CorrectionDialog of={one} onClose={() => setCorrecting(false)} />}
    </Alert>
  );
}

function ToldDialog({
  isin,
  delivery,
  onClose,
}: {
  isin: string;
  delivery: ToldDelivery;
  onClose: () => void;
}): ReactElement {
  const answer = useAnswer(getToldValues, { params: { isin, id: delivery.id } });
  const [search, setSearch] = useState('');
  useReturnFocus();
  return (
    <Modal
      opened
      onClose={onClose}
      size={720}
      title={`${isin} as told to ${delivery.recipient} on ${moment(dateOf(delivery))}`}
    >
      <Stack gap="xs">
        <SearchBox label="Search field" value={search} onChange={setSearch} />
        <Answered answer={answer} failure="Failed to load the values">
          {({ rows }) => (
            <DataTable label="Delivered values">
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>Field</Table.Th>
                  <Table.Th>Standard</Table.Th>
                  <Table.Th>Value</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {rows
                  .filter(({ field }) => mentions(search, field.label, field.code, field.key))
                  .map((told) => (
                    <Table.Tr key={JSON.stringify(told)}>
                      <Table.Td>{fieldText(told)}</Table.Td>
                      <Table.Td>{DATA_TYPE_NAMES[told.field.data_type]}</Table.Td>
                      <Table.Td>
                        <Value value={told.value} isRate={told.is_rate} />
                      </Table.Td>
                    </Table.Tr>
                  ))}
              </Table.Tbody>
            </DataTable>
          )}
        </Answered>
      </Stack>
    </Modal>
  );
}

/** The approved deliveries that held an ISIN, and what each said. */
export function WhoWasTold({ isin }: { isin: string }): ReactElement {
  const [offset, setOffset] = useState(0);
  const [opened, setOpened] = useState<ToldDelivery | null>(null);
  const answer = useAnswer(listFundDeliveries, inputFor(isin, offset));
  return (
    <Panel title="Who was told what" flush>
      <Answered answer={answer} failure="Failed to load the deliveries">
        {({ rows, total }) =>
          total === 0 ? (
            <Empty title="No delivery has held this ISIN" />
          ) : (
            <>
              <DataTable label="Deliveries of this ISIN" className={classes.stacked}>
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th>Recipient</Table.Th>
                    <Table.Th>Approved</Table.Th>
                    <Table.Th>Status</Table.Th>
                    <Table.Th>Values</Table.Th>
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {rows.map((row) => (
                    <Table.Tr key={row.id}>
                      <Table.Td>
                        <DeliveryLink id={row.id}>{row.recipient}</DeliveryLink>
                        {row.corrects && ' (correction)'}
                      </Table.Td>
                      <Table.Td>
                        {moment(dateOf(row))} by {row.approver}
                      </Table.Td>
                      <Table.Td>
                        <StatusChip status={row.status} />
                      </Table.Td>
                      <Table.Td>
                        <Button size="compact-xs" variant="default" onClick={() => setOpened(row)}>
                          Show values
                        </Button>
                      </Table.Td>
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </DataTable>
              <div className={classes.foot}>
                <Pager noun="rows" offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
              </div>
            </>
          )
        }
      </Answered>
      {opened && <ToldDialog isin={isin} delivery={opened} onClose={() => setOpened(null)} />}
    </Panel>
  );
}
