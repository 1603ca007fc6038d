import { Button, Group, Progress, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconRefresh, IconTable } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { type CoverageRow, getCoverage } from '@/lib/contract/endpoints/coverage';
import { getExportSummary } from '@/lib/contract/endpoints/exports';
import { type DataType, STANDARD_OF } from '@/lib/standards/types';
import { CoverageCells } from '../_parts/coverage-cells';
import { DataTable } from '../_parts/data-table';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { SearchBox } from '../_parts/search-box';
import { Answered, Empty } from '../_parts/states';
import { UniverseSwitch, useUniverse } from '../_parts/universe-switch';
import { useAction } from '../_parts/use-action';
import { useCoverageColumns } from '../_parts/use-standards';
import { DATA_TYPE_NAMES, figure } from '../_parts/wording';
import { COVERAGE_PAGE } from './first-pages';
import classes from './upload.module.css';

const TYPING_PAUSE_MS = 250;

function ReadyShare({ dataType }: { dataType: DataType }): ReactElement {
  const { selection } = useUniverse();
  const { data } = useAnswer(getExportSummary, { params: { standard: STANDARD_OF[dataType] }, body: { selection } });
  const all = data ? data.all + data.absent : 0;
  return (
    <Stack role="group" aria-label={`${DATA_TYPE_NAMES[dataType]} coverage`} gap={6}>
      <Group justify="space-between" gap="0 8px">
        <Text size="sm" fw={500}>
          {DATA_TYPE_NAMES[dataType]}
        </Text>
        <Text size="xs" c="dimmed">
          {data && `${figure(data.ready)} of ${figure(all)} ready`}
        </Text>
      </Group>
      <Progress aria-hidden size={6} color="green.7" value={data && all > 0 ? (100 * data.ready) / all : 0} />
    </Stack>
  );
}

function CoverageTable({ rows }: { rows: CoverageRow[] }): ReactElement {
  const columns = useCoverageColumns();
  return (
    <DataTable label="Export Coverage" className={`${classes.coverage} ${classes.ruled}`} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>ISIN</Table.Th>
          <Table.Th>Fund Name</Table.Th>
          {columns.map((dataType) => (
            <Table.Th key={dataType}>{DATA_TYPE_NAMES[dataType]}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.isin}>
            <CoverageCells row={row} />
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  );
}

export function Coverage({ first }: { first: AnswerOf<typeof getCoverage> }): ReactElement {
  const columns = useCoverageColumns();
  const [query, setQuery] = useState<typeof COVERAGE_PAGE & { search?: string }>(COVERAGE_PAGE);
  const { selection, isUsual } = useUniverse();
  const input = { query: { ...query, selection: selection && JSON.stringify(selection) } };
  const answer = useAnswer(getCoverage, input, query === COVERAGE_PAGE && isUsual ? first : undefined);
  const search = useDebouncedCallback((text: string) => setQuery({ ...COVERAGE_PAGE, search: text }), TYPING_PAUSE_MS);
  const { busy, run } = useAction('Failed to load coverage');
  const data = answer.data ?? first;
  const isEmpty = data.total === 0 && query.search === undefined;

  return (
    <Panel
      title="Export Coverage"
      flush
      actions={
        <>
          <UniverseSwitch onChange={() => setQuery({ ...query, offset: 0 })} />
          {!isEmpty && <SearchBox label="Search ISIN or name" onChange={search} />}
          <Button
            size="xs"
            variant="default"
            leftSection={<IconRefresh size={14} aria-hidden />}
            loading={busy}
            onClick={() => run(refreshAnswers)}
          >
            Refresh
          </Button>
        </>
      }
    >
      {!isEmpty && (
        <SimpleGrid cols={{ base: 1, sm: columns.length }} spacing="xl" verticalSpacing="xs" p="md">
          {columns.map((dataType) => (
            <ReadyShare key={dataType} dataType={dataType} />
          ))}
        </SimpleGrid>
      )}
      <Answered answer={{ ...answer, data }} failure="Failed to load coverage">
        {({ rows, total }) =>
          total === 0 ? (
            <Empty
              icon={<IconTable />}
              title={query.search ? 'No ISIN or name matches' : 'No ISINs yet'}
              description={query.search ? undefined : 'Upload files to see coverage.'}
            />
          ) : (
            <>
              <CoverageTable rows={rows} />
              <Group justify="flex-end" px="md" py="xs" className={classes.ruled}>
                <Pager
                  noun="ISINs"
                  offset={query.offset}
                  limit={query.limit}
                  total={total}
                  onChange={(offset) => setQuery({ ...query, offset })}
                />
              </Group>
            </>
          )
        }
      </Answered>
    </Panel>
  );
}
