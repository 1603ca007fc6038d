'use client';

import { Stack, Text } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { forgetMapping, listSavedMappings, type SavedMappingView } from '@/lib/contract/endpoints/mappings';
import { cut } from '@/lib/read/cut';
import { FormDialog } from '../_parts/form-dialog';
import classes from '../_parts/lists.module.css';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { SearchBox } from '../_parts/search-box';
import { Answered, Empty } from '../_parts/states';
import { mentions } from '../_parts/wording';
import { MappingTable } from './mapping-table';

const PAGE_SIZE = 25;

function namesIn({ header, target, also, saved_by }: SavedMappingView): string[] {
  const fields = target ? [target, ...also].flatMap(({ label, key, code }) => [label, key, code]) : ['No field'];
  return [header, saved_by, ...fields];
}

function DeleteDialog({ mapping, onClose }: { mapping: SavedMappingView; onClose: () => void }): ReactElement {
  const forget = (): Promise<string> =>
    call(forgetMapping, { params: { id: mapping.id } }).then(() => 'The mapping was deleted.');
  return (
    <FormDialog title="Delete this mapping?" action="Delete" destructive onSubmit={forget} onClose={onClose}>
      <Text size="sm">
        The next file with the column <b>{cut(mapping.header, 160)}</b> is matched afresh. Imports that used this
        mapping stay as they are.
      </Text>
    </FormDialog>
  );
}

export function SavedMappings({ first }: { first: AnswerOf<typeof listSavedMappings> }): ReactElement {
  const answer = useAnswer(listSavedMappings, {}, first);
  const [{ search, offset }, setView] = useState({ search: '', offset: 0 });
  const [deleting, setDeleting] = useState<SavedMappingView | null>(null);
  const { rows } = answer.data ?? first;
  const found = rows.filter((row) => mentions(search, ...namesIn(row)));

  return (
    <Stack>
      <PageHead
        title="Mappings"
        description="What your firm has said about a column is remembered, and applied to the next file that has it."
      />
      <Panel
        title="Saved mappings"
        flush
        actions={
          rows.length > 0 && (
            <SearchBox
              label="Search header or field"
              value={search}
              onChange={(text) => setView({ search: text, offset: 0 })}
            />
          )
        }
      >
        <Answered answer={answer} failure="Failed to load the saved mappings">
          {() =>
            found.length === 0 ? (
              <Empty
                icon={<IconArrowsExchange />}
                title={rows.length > 0 ? 'No mapping matches' : 'No saved mappings yet'}
                description={
                  rows.length > 0
                    ? undefined
                    : 'Confirm or correct a column in an audit’s Schema Mapping, and it appears here.'
                }
              />
            ) : (
              <>
                <MappingTable rows={found.slice(offset, offset + PAGE_SIZE)} onDelete={setDeleting} />
                <div className={classes.foot}>
                  <Pager
                    noun="mappings"
                    offset={offset}
                    limit={PAGE_SIZE}
                    total={found.length}
                    onChange={(next) => setView({ search, offset: next })}
                  />
                </div>
              </>
            )
          }
        </Answered>
      </Panel>
      {deleting && <DeleteDialog mapping={deleting} onClose={() => setDeleting(null)} />}
    </Stack>
  );
}
