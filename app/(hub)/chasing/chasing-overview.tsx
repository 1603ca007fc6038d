'use client';

import { Button, NumberInput, SegmentedControl, SimpleGrid, Stack } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type Chasing, type ChasingRow, getChasing, setAgeLimit } from '@/lib/contract/endpoints/chasing';
import type { DataType } from '@/lib/standards/types';
import { Figure } from '../_parts/figure';
import { FormDialog } from '../_parts/form-dialog';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { SearchBox } from '../_parts/search-box';
import { Answered, Empty } from '../_parts/states';
import { useStandards } from '../_parts/use-standards';
import { counted, figure, mentions } from '../_parts/wording';
import { useUser } from '../_shell/session';
import { SenderDialog } from '../universe/sender-dialog';
import { ChaseDialog } from './chase-dialog';
import { ChasingTable, SHARES } from './chasing-table';

const PAGE_SIZE = 100;

function AgeLimitDialog({ months, onClose }: { months: number; onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState<number | string>(months);
  const save = (): Promise<string> =>
    call(setAgeLimit, { body: { age_limit_months: Number(typed) } }).then(() => 'The age limit was saved.');
  return (
    <FormDialog title="Age limit" action="Save" disabled={typed === ''} onSubmit={save} onClose={onClose}>
      <NumberInput
        data-autofocus
        label="Months"
        description="An ISIN is stale when a date such as that of its costs or its target market is older. Ex-post periods do not count."
        min={1}
        max={120}
        allowDecimal={false}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

function Senders({ rows, dataType }: { rows: ChasingRow[]; dataType: DataType }): ReactElement {
  const [open, setOpen] = useState<{ sender: string; step: 'edit' | 'chase' }>();
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0);
  const close = (): void => setOpen(undefined);
  const opened = rows.find(({ sender }) => sender === open?.sender);
  const shown = rows.filter(({ sender }) => mentions(search, sender));
  const sum = (share: 'isins' | (typeof SHARES)[number]['share']): number =>
    rows.reduce((total, row) => total + row[share], 0);
  const actions = (
    <>
      <SearchBox label="Search senders" onChange={setSearch} />
      <Pager noun="senders" offset={offset} limit={PAGE_SIZE} total={shown.length} onChange={setOffset} />
    </>
  );
  return (
    <Panel title="Who owes what" flush actions={rows.length > 0 && actions}>
      {rows.length === 0 ? (
        <Empty
          icon={<IconListCheck />}
          title="No universe yet"
          description="Chasing needs the list of ISINs that you sell, with the sender of each."
        >
          <Button component={Link} href="/universe" size="xs">
            Set up the universe
          </Button>
        </Empty>
      ) : (
        <>
          <SimpleGrid cols={{ base: 2, sm: 4 }} p="md">
            {SHARES.map(({ share, label, color }) => (
              <Figure key={share} label={label} swatch={color} of={sum('isins')}>
                {figure(sum(share))}
              </Figure>
            ))}
          </SimpleGrid>
          <ChasingTable
            rows={shown.slice(offset, offset + PAGE_SIZE)}
            onOpen={(sender, step) => setOpen({ sender, step })}
          />
        </>
      )}
      {opened && open?.step === 'edit' && <SenderDialog {...opened} sender={open.sender} onClose={close} />}
      {open?.step === 'chase' && (
        <ChaseDialog
          sender={open.sender}
          data_type={dataType}
          onAddContact={() => setOpen({ ...open, step: 'edit' })}
          onClose={close}
        />
      )}
    </Panel>
  );
}

export function ChasingOverview({ usual, first }: { usual: DataType; first: Chasing }): ReactElement {
  const [dataType, setDataType] = useState(usual);
  const { data, error, mutate, isLoading } = useAnswer(
    getChasing,
    { query: { data_type: dataType } },
    dataType === usual ? first : undefined,
  );
  const [isSettingAge, setSettingAge] = useState(false);
  const months = (data ?? first).age_limit_months;
  const standards = useStandards().map(({ dataType: value, dataName: label }) => ({ value, label }));
  const isAdmin = useUser().role !== 'user';
  return (
    <Stack>
      <PageHead
        title="Chasing"
        description={`What each sender owes for your universe. Absent: no record. Faulty: not Ready. Stale: dated over ${counted(months, 'month')} ago.`}
      >
        <SegmentedControl aria-label="Data type" data={standards} value={dataType} onChange={setDataType} />
        {isAdmin && (
          <Button variant="default" onClick={() => setSettingAge(true)}>
            Age limit
          </Button>
        )}
      </PageHead>
      {/* Another standard's counts must not pass for this one's while they load. */}
      <Answered
        answer={{ data: isLoading && dataType !== usual ? undefined : data, error, mutate }}
        failure="Failed to load what is owed"
      >
        {({ rows }) => <Senders rows={rows} dataType={dataType} />}
      </Answered>
      {isSettingAge && <AgeLimitDialog months={months} onClose={() => setSettingAge(false)} />}
    </Stack>
  );
}
