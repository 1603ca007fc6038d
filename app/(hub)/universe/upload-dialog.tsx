import { Alert, Box, Select, SimpleGrid, Table, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import { call } from '@/lib/client/call';
import {
  previewUniverse,
  putUniverse,
  type UniverseColumns,
  type UniversePreview,
} from '@/lib/contract/endpoints/universe';
import { DataTable } from '../_parts/data-table';
import { Figure } from '../_parts/figure';
import { FormDialog } from '../_parts/form-dialog';
import { Answered } from '../_parts/states';
import { counted, figure, inCell, LISTED } from '../_parts/wording';

const MOST_NAMED = 500;

const ROLES = [
  { role: 'isin', label: 'ISIN column' },
  { role: 'reference', label: 'Reference column' },
  { role: 'sender', label: 'Sender column' },
] as const;

function Named({
  title,
  color,
  items,
  joint = ', ',
}: {
  title: string;
  color: string;
  items: string[];
  joint?: string;
}): ReactNode {
  if (items.length === 0) return null;
  const more = items.length > MOST_NAMED ? [`and ${figure(items.length - MOST_NAMED)} more`] : [];
  return (
    <Alert role="group" color={color} p="xs" title={title}>
      <Box tabIndex={0} mah={100} fz="sm" style={{ overflowY: 'auto', whiteSpace: 'pre-line' }}>
        {[...items.slice(0, MOST_NAMED), ...more].join(joint)}
      </Box>
    </Alert>
  );
}

function Effects({ rows, added, changed, dropped, new_senders, problems }: UniversePreview): ReactElement {
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Figure label="ISINs in the list">{figure(rows.length)}</Figure>
        <Figure label="Added">{figure(added.length)}</Figure>
        <Figure label="Changed">{figure(changed.length)}</Figure>
        <Figure label="Dropped">{figure(dropped.length)}</Figure>
      </SimpleGrid>
      <DataTable label="The first rows" horizontalSpacing={0}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>ISIN</Table.Th>
            <Table.Th>Our reference</Table.Th>
            <Table.Th>Sender</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.slice(0, LISTED).map(({ isin, reference, sender }) => (
            <Table.Tr key={isin}>
              <Table.Td ff="monospace" fz={13}>
                {isin}
              </Table.Td>
              <Table.Td>{inCell(reference ?? '')}</Table.Td>
              <Table.Td>{inCell(sender ?? '')}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
      <Named title="Not taken from the file" color="red" items={problems} joint={'\n'} />
      <Named title="Dropped from the universe. Their data stays" color="yellow" items={dropped} />
      <Named title="With another reference or sender" color="gray" items={changed} />
      <Named title="New to the universe" color="gray" items={added} />
      <Named title={counted(new_senders.length, 'new sender')} color="gray" items={new_senders} />
    </>
  );
}

/** Shows what a list would add to the universe and drop from it, and replaces the universe on request. */
export function UploadDialog({ file, onClose }: { file: File; onClose: () => void }): ReactElement {
  const [named, setNamed] = useState<UniverseColumns>({});
  // A key that is no array keeps the file from being read again after the change that it makes.
  const key = `${useId()} ${JSON.stringify(named)}`;
  const answer = useSWRImmutable(key, () => call(previewUniverse, { query: named, body: file }), {
    keepPreviousData: true,
    shouldRetryOnError: false,
  });
  const preview = answer.isLoading || answer.error ? undefined : answer.data;
  const save = (rows: UniversePreview['rows']): Promise<string> =>
    call(putUniverse, { body: { rows } }).then(({ total }) => `Your universe has ${counted(total, 'ISIN')}.`);

  return (
    <FormDialog
      title={`Universe from ${inCell(file.name)}`}
      action="Save the universe"
      size={760}
      submitsOnEnter={false}
      onSubmit={preview?.rows.length ? () => save(preview.rows) : null}
      onClose={onClose}
    >
      {answer.data && (
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
          {ROLES.map(({ role, label }) => (
            <Select
              key={role}
              label={label}
              placeholder="None"
              searchable
              clearable={role !== 'isin'}
              clearButtonProps={{ 'aria-label': `No ${label.toLowerCase()}` }}
              data={answer.data?.columns}
              value={(named[role] ?? answer.data?.chosen[role]) || null}
              onChange={(name) => setNamed({ ...named, [role]: name ?? '' })}
            />
          ))}
        </SimpleGrid>
      )}
      <Answered
        answer={{ data: preview, error: answer.error, mutate: answer.mutate }}
        failure="The list could not be read"
      >
        {(read) => <Effects {...read} />}
      </Answered>
      <Text size="xs" c="dimmed">
        The list replaces your universe. Without a column for them, an ISIN keeps its reference and its sender.
      </Text>
    </FormDialog>
  );
}
