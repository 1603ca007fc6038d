import { Group, Select, Table, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { listDeliveryChanges } from '@/lib/contract/endpoints/deliveries';
import {
  type ChangedField,
  type Delivery,
  type DeliveryChange,
  MOST_CHANGES_LISTED,
} from '@/lib/contract/schemas/delivery';
import { Chip } from '../../_parts/chips';
import { DataTable } from '../../_parts/data-table';
import { changesText, fieldText, Value } from '../../_parts/deliveries/delivery-parts';
import { IsinLink } from '../../_parts/isin-link';
import classes from '../../_parts/lists.module.css';
import { Pager } from '../../_parts/pager';
import { Panel } from '../../_parts/panel';
import { Answered, Empty } from '../../_parts/states';
import { counted, DATA_TYPE_NAMES, figure } from '../../_parts/wording';

const PAGE_SIZE = 25;

function ChangeRow({ change }: { change: DeliveryChange }): ReactElement {
  return (
    <Table.Tr>
      <Table.Td>
        <IsinLink isin={change.isin} />
      </Table.Td>
      {change.kind === 'changed' ? (
        <>
          <Table.Td fw={change.topic === 'other' ? undefined : 600}>
            {fieldText(change)}{' '}
            <Text span size="xs" c="dimmed">
              {DATA_TYPE_NAMES[change.field.data_type]}
            </Text>
          </Table.Td>
          <Table.Td>
            <Value value={change.before} isRate={change.is_rate} />
          </Table.Td>
          <Table.Td>
            <Group gap={8}>
              <Value value={change.after} isRate={change.is_rate} />
              {change.jump && <Chip color="red">Jump</Chip>}
            </Group>
          </Table.Td>
        </>
      ) : (
        <Table.Td colSpan={3}>
          {change.kind === 'added' ? 'Added to' : 'No longer in'} {change.file}
        </Table.Td>
      )}
    </Table.Tr>
  );
}

const optionOf = ({ field, count, jumps }: ChangedField, index: number): { value: string; label: string } => ({
  value: String(index),
  label: `${field.label}, ${DATA_TYPE_NAMES[field.data_type]} (${figure(count)}${jumps > 0 ? `, ${counted(jumps, 'jump')}` : ''})`,
});

export function Changes({ delivery }: { delivery: Delivery }): ReactElement {
  const { id, changes, changed_fields, compared_with, corrects } = delivery;
  const [{ chosen, offset }, setView] = useState({ chosen: null as string | null, offset: 0 });
  const field = chosen === null ? undefined : changed_fields[Number(chosen)]?.field;
  const query = { data_type: field?.data_type, field: field?.key, limit: PAGE_SIZE, offset };
  const answer = useAnswer(listDeliveryChanges, { params: { id }, query });
  const jumps = changed_fields.reduce((sum, each) => sum + each.jumps, 0);
  const isCut = [changes.added, changes.removed, ...changed_fields.map(({ count }) => count)].some(
    (count) => count > MOST_CHANGES_LISTED,
  );
  const since = corrects ? 'the corrected delivery' : 'the last delivery';

  return (
    <Panel
      title={compared_with ? `Changes since ${since}` : 'First delivery'}
      note={`ISINs: ${changesText(changes).toLowerCase()}${jumps > 0 ? `. ${counted(jumps, 'jump')}` : ''}`}
      flush
      actions={
        changed_fields.length > 1 && (
          <Select
            size="xs"
            w={300}
            aria-label="Field"
            placeholder="All fields"
            searchable
            clearable
            clearButtonProps={{ 'aria-label': 'Show all fields' }}
            data={changed_fields.map(optionOf)}
            value={chosen}
            onChange={(next) => setView({ chosen: next, offset: 0 })}
          />
        )
      }
    >
      <Answered answer={answer} failure="Failed to load the changes">
        {({ rows, total }) =>
          total === 0 ? (
            <Empty title={`Every value is as in ${since}`} />
          ) : (
            <>
              <DataTable label="Changes" miw={560}>
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th w={150}>ISIN</Table.Th>
                    <Table.Th>What</Table.Th>
                    <Table.Th>Before</Table.Th>
                    <Table.Th>Now</Table.Th>
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {rows.map((change, index) => (
                    <ChangeRow key={index} change={change} />
                  ))}
                </Table.Tbody>
              </DataTable>
              <div className={classes.foot}>
                {isCut && (
                  <Text size="xs" c="dimmed" mr="auto">
                    Only the first {figure(MOST_CHANGES_LISTED)} of each field or kind are listed. The counts are
                    complete.
                  </Text>
                )}
                <Pager
                  noun="changes"
                  offset={offset}
                  limit={PAGE_SIZE}
                  total={total}
                  onChange={(next) => setView({ chosen, offset: next })}
                />
              </div>
            </>
          )
        }
      </Answered>
    </Panel>
  );
}
