'use client';

import { Button, FileButton, Group, Stack, Table } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconListCheck, IconPlus, IconUpload } from '@tabler/icons-react';
import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import {
  deleteUniverseRow,
  getUniverse,
  type UniversePage,
  type UniverseRow,
  universeQuery,
} from '@/lib/contract/endpoints/universe';
import { Chip } from '../_parts/chips';
import { DataTable } from '../_parts/data-table';
import { FormDialog } from '../_parts/form-dialog';
import { IsinLink } from '../_parts/isin-link';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { DeleteButton, EditButton } from '../_parts/row-buttons';
import { SearchBox } from '../_parts/search-box';
import { Answered, Empty } from '../_parts/states';
import { useUniverse } from '../_parts/universe-switch';
import { inCell } from '../_parts/wording';
import { RowDialog } from './row-dialog';
import { SenderList } from './sender-list';
import { UploadDialog } from './upload-dialog';

const FIRST_PAGE = universeQuery.parse({});
const TYPING_PAUSE_MS = 250;

type Open = { file: File } | { edit: UniverseRow | null } | { drop: string };

function UniverseTable({ rows, onOpen }: { rows: UniversePage['rows']; onOpen: (open: Open) => void }): ReactElement {
  return (
    <DataTable label="Universe" miw={720} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          {['ISIN', 'Our reference', 'Fund name', 'Sender'].map((title) => (
            <Table.Th key={title}>{title}</Table.Th>
          ))}
          <Table.Th w={96} ta="right">
            Actions
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.isin}>
            <Table.Td ff="monospace" fz={13}>
              {row.has_data ? <IsinLink isin={row.isin} /> : row.isin}
            </Table.Td>
            <Table.Td>{inCell(row.reference ?? '')}</Table.Td>
            <Table.Td>
              {row.has_data ? inCell(row.fund_name ?? '') : <Chip color="red">Nothing has arrived</Chip>}
            </Table.Td>
            <Table.Td>{inCell(row.sender ?? '')}</Table.Td>
            <Table.Td>
              <Group gap={4} justify="flex-end" wrap="nowrap">
                <EditButton label={`Edit ${row.isin}`} onClick={() => onOpen({ edit: row })} />
                <DeleteButton label={`Take out ${row.isin}`} onClick={() => onOpen({ drop: row.isin })} />
              </Group>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  );
}

export function Universe({ first }: { first: UniversePage }): ReactElement {
  const [query, setQuery] = useState(FIRST_PAGE);
  const answer = useAnswer(getUniverse, { query }, query === FIRST_PAGE ? first : undefined);
  const search = useDebouncedCallback((text: string) => setQuery({ ...FIRST_PAGE, search: text }), TYPING_PAUSE_MS);
  const [open, setOpen] = useState<Open>();
  const resetFile = useRef<() => void>(null);
  const close = (): void => {
    setOpen(undefined);
    resetFile.current?.();
  };

  // The other pages learn from the server whether there is a universe.
  const router = useRouter();
  const { exists } = useUniverse();
  const total = answer.data?.total ?? 0;
  const isOutdated = !query.search && !answer.isValidating && total > 0 !== exists;
  useEffect(() => {
    if (isOutdated) router.refresh();
  }, [isOutdated, router]);

  return (
    <Stack>
      <PageHead
        title="Universe"
        description="The ISINs that you sell, with your own reference and the sender who owes their data."
      >
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => setOpen({ edit: null })}
        >
          Add an ISIN
        </Button>
        <FileButton
          resetRef={resetFile}
          inputProps={{ 'aria-label': 'Choose a list' }}
          onChange={(file) => file && setOpen({ file })}
        >
          {(props) => (
            <Button leftSection={<IconUpload size={16} aria-hidden />} {...props}>
              Upload a list
            </Button>
          )}
        </FileButton>
      </PageHead>
      <Panel
        title="ISINs"
        flush
        actions={
          exists && (
            <>
              <SearchBox label="Search ISIN, reference or sender" w={250} onChange={search} />
              <Pager
                noun="ISINs"
                offset={query.offset}
                limit={query.limit}
                total={total}
                onChange={(offset) => setQuery({ ...query, offset })}
              />
            </>
          )
        }
      >
        <Answered answer={answer} failure="Failed to load the universe">
          {({ rows }) => {
            if (total > 0) return <UniverseTable rows={rows} onOpen={setOpen} />;
            return query.search ? (
              <Empty title="No ISIN matches" />
            ) : (
              <Empty
                icon={<IconListCheck />}
                title="No universe yet"
                description="If you distribute other firms’ funds, upload the list of those that you sell. The hub then shows what is missing for them, and who owes it."
              />
            );
          }}
        </Answered>
      </Panel>
      <SenderList />
      {open && 'file' in open && <UploadDialog file={open.file} onClose={close} />}
      {open && 'edit' in open && <RowDialog row={open.edit} onClose={close} />}
      {open && 'drop' in open && (
        <FormDialog
          title={`Take ${open.drop} out of the universe?`}
          action="Take out"
          destructive
          onSubmit={() =>
            call(deleteUniverseRow, { params: { isin: open.drop } }).then(() => `${open.drop} was taken out.`)
          }
          onClose={close}
        >
          Its reference and its sender go with it. Its data stays.
        </FormDialog>
      )}
    </Stack>
  );
}
