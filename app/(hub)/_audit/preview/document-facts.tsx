import { Anchor, Box, Table, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { cut } from '@/lib/read/cut';
import { QualityChip } from '../../_parts/chips';
import { DataTable } from '../../_parts/data-table';
import { EvidenceLink } from '../../_parts/evidence/evidence-link';
import { Panel } from '../../_parts/panel';
import { inCell } from '../../_parts/wording';
import type { PreviewTableProps } from './preview-table';
import { RowFindings } from './row-findings';
import { TransformedValue } from './transformed-value';

const QUOTE_LENGTH = 240;

/** Lists a document's facts, each with its page and quoted passage. */
export function DocumentFacts({
  importId,
  columns,
  rows,
  view,
}: PreviewTableProps & { importId: string }): ReactElement[] {
  const facts = columns.filter(({ field }) => field || view !== 'transformed');
  return rows.map((row) => (
    <Panel
      key={`${row.isin} ${row.place}`}
      title={row.isin ? `Facts about ${row.isin}` : 'Facts that were not saved'}
      order={3}
      actions={
        <>
          {row.isin && (
            <Anchor component={Link} href={`/funds/${row.isin}`} prefetch={false} size="sm">
              Open the fund record
            </Anchor>
          )}
          <QualityChip score={row.quality} />
        </>
      }
      flush
    >
      {row.findings.length > 0 && (
        <Box p="md">
          <RowFindings isin={row.isin} findings={row.findings} />
        </Box>
      )}
      <DataTable label="Facts" miw={760} fz={13}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Fact</Table.Th>
            {view !== 'transformed' && <Table.Th>As read</Table.Th>}
            {view !== 'original' && <Table.Th>In the record</Table.Th>}
            <Table.Th>Evidence</Table.Th>
            <Table.Th w="36%">The document’s words</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {facts.map((column) => (
            <Table.Tr key={column.index}>
              <Table.Th scope="row" fw={500}>
                {column.field?.label ?? column.name}
              </Table.Th>
              {view !== 'transformed' && <Table.Td>{inCell(row.cells[column.index]?.original ?? '')}</Table.Td>}
              {view !== 'original' && (
                <Table.Td>
                  <TransformedValue row={row} column={column} />
                </Table.Td>
              )}
              <Table.Td style={{ whiteSpace: 'nowrap' }}>
                {column.page && (
                  <EvidenceLink
                    importId={importId}
                    label={column.field?.label ?? column.name}
                    page={column.page}
                    quote={column.quote}
                  >
                    Page {column.page}
                  </EvidenceLink>
                )}
              </Table.Td>
              <Table.Td title={column.quote}>
                {column.quote && (
                  <Text component="q" inherit c="dimmed">
                    {cut(column.quote, QUOTE_LENGTH)}
                  </Text>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </Panel>
  ));
}
