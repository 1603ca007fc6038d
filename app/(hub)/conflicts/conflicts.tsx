'use client';

import { Button, Group, Pill, Select, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useSearchParams } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import {
  type ConflictFilter,
  type ConflictList,
  listConflicts,
  settleConflicts,
} from '@/lib/contract/endpoints/conflicts';
import { DATA_TYPES } from '@/lib/standards/registry';
import { FormDialog } from '../_parts/form-dialog';
import classes from '../_parts/lists.module.css';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Answered, Empty } from '../_parts/states';
import { useSenders } from '../_parts/use-senders';
import { counted, DATA_TYPE_NAMES, figure, inCell } from '../_parts/wording';
import { ConflictTable, type Take } from './conflict-table';
import { RanksDialog } from './ranks-dialog';
import { ScopeChanges } from './scope-changes';

const PAGE_SIZE = 25;
const FILTERS = ['isin', 'import_id', 'sender', 'data_type', 'field'] as const;

/** The filter is kept in the address, so that a result card or an ISIN can link to its conflicts. */
function useFilter(): [ConflictFilter, (change: ConflictFilter) => void] {
  const params = useSearchParams();
  const given = Object.fromEntries(FILTERS.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : [])));
  const filter: ConflictFilter = { ...given, data_type: DATA_TYPES.find((it) => it === given.data_type) };
  const change = (next: ConflictFilter): void => {
    const entries = Object.entries({ ...filter, ...next }).flatMap(([name, value]) => (value ? [[name, value]] : []));
    history.replaceState(null, '', `?${new URLSearchParams(entries)}`);
  };
  return [filter, change];
}

interface FiltersProps {
  filter: ConflictFilter;
  list?: ConflictList;
  senders: string[];
  onChange: (change: ConflictFilter) => void;
}

function Filters({ filter, list, senders, onChange }: FiltersProps): ReactElement {
  const file = list?.rows
    .flatMap(({ kept, offered }) => [kept, offered])
    .find((it) => it.import_id === filter.import_id);
  const fields = (list?.fields ?? []).map(({ field, count }) => ({
    field,
    value: `${field.data_type} ${field.key}`,
    label: `${field.label} · ${DATA_TYPE_NAMES[field.data_type]} (${figure(count)})`,
  }));
  const removable = (name: keyof ConflictFilter, text: string): ReactElement => (
    <Pill
      withRemoveButton
      removeButtonProps={{ 'aria-label': `Remove the filter ${text}`, 'aria-hidden': false, tabIndex: 0 }}
      onRemove={() => onChange({ [name]: undefined })}
    >
      {text}
    </Pill>
  );
  const chosenField = fields.find(({ value }) => value === `${filter.data_type} ${filter.field}`);
  return (
    <Group gap={8} px="md" py="xs">
      <Select
        aria-label="Field"
        placeholder="Any field"
        size="xs"
        w={260}
        searchable
        clearable
        data={fields.map(({ value, label }) => ({ value, label }))}
        value={chosenField?.value ?? null}
        onChange={(chosen) => {
          const { field } = fields.find(({ value }) => value === chosen) ?? {};
          onChange({ data_type: field?.data_type, field: field?.key });
        }}
      />
      {senders.length > 0 && (
        <Select
          aria-label="Sender"
          placeholder="Any sender"
          size="xs"
          searchable
          clearable
          data={senders}
          value={filter.sender ?? null}
          onChange={(sender) => onChange({ sender: sender ?? undefined })}
        />
      )}
      {filter.field && list && !chosenField && removable('field', inCell(filter.field))}
      {filter.isin && removable('isin', filter.isin)}
      {filter.import_id && removable('import_id', inCell(file?.filename ?? 'One import'))}
    </Group>
  );
}

interface BulkProps {
  filter: ConflictFilter;
  total: number;
  take: Take;
  onClose: () => void;
}

function BulkDialog({ filter, total, take, onClose }: BulkProps): ReactElement {
  async function settle(): Promise<string> {
    const { settled } = await call(settleConflicts, { body: { ...filter, take, expected: total } });
    return `${counted(settled, 'conflict')} settled.`;
  }
  const verb = take === 'kept' ? 'Keep' : 'Take';
  return (
    <FormDialog
      title={`Settle ${counted(total, 'conflict')}?`}
      action={`${verb} these values`}
      onSubmit={settle}
      onClose={onClose}
    >
      <Text size="sm">
        {take === 'kept'
          ? 'The values in use stay.'
          : 'The offered values replace those in use. One without a date goes out under the day of its upload.'}{' '}
        This covers all pages of the list as it is filtered. Each stays settled until either side says something new.
      </Text>
    </FormDialog>
  );
}

export function Conflicts({ isAdmin }: { isAdmin: boolean }): ReactElement {
  const [filter, setFilter] = useFilter();
  const [offset, setOffset] = useState(0);
  const [open, setOpen] = useState<Take | 'ranks' | null>(null);
  const answer = useAnswer(listConflicts, { query: { ...filter, limit: PAGE_SIZE, offset } });
  const senders = useSenders().data?.rows ?? [];
  const total = answer.error || answer.isLoading ? 0 : (answer.data?.total ?? 0);
  const isFiltered = Object.values(filter).some(Boolean);
  const close = (): void => setOpen(null);
  const change = (next: ConflictFilter): void => {
    setFilter(next);
    setOffset(0);
  };

  return (
    <Stack>
      <PageHead
        title="Conflicts"
        description="Where two sources differ and their dates do not decide, you do. Until then, the value in use is exported."
      >
        {isAdmin && (
          <Button variant="default" onClick={() => setOpen('ranks')}>
            Rank senders
          </Button>
        )}
      </PageHead>
      <ScopeChanges isAdmin={isAdmin} />
      <Panel
        title="Open conflicts"
        flush
        actions={
          total > 1 && (
            <>
              <Button size="xs" variant="default" onClick={() => setOpen('kept')}>{`Keep all ${figure(total)}`}</Button>
              <Button
                size="xs"
                variant="default"
                onClick={() => setOpen('offered')}
              >{`Take all ${figure(total)} offered`}</Button>
            </>
          )
        }
      >
        {(isFiltered || total > 0) && (
          <Filters filter={filter} list={answer.data} senders={senders.map(({ sender }) => sender)} onChange={change} />
        )}
        <Answered answer={answer} failure="Failed to load the conflicts">
          {({ rows, total: all }) =>
            all === 0 ? (
              <Empty
                icon={<IconCircleCheck />}
                title={isFiltered ? 'No open conflict matches' : 'No open conflicts'}
                description="One appears when a value without a date contradicts a dated one, or a sender of higher rank."
              />
            ) : (
              <>
                <ConflictTable rows={rows} onImport={(import_id) => change({ import_id })} />
                <div className={classes.foot}>
                  <Pager noun="conflicts" offset={offset} limit={PAGE_SIZE} total={all} onChange={setOffset} />
                </div>
              </>
            )
          }
        </Answered>
      </Panel>
      {open === 'ranks' && <RanksDialog senders={senders} onClose={close} />}
      {open && open !== 'ranks' && <BulkDialog filter={filter} total={total} take={open} onClose={close} />}
    </Stack>
  );
}
