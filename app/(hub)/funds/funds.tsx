'use client';

import { Button, Stack } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconSearch, IconTable } from '@tabler/icons-react';
import { useSearchParams } from 'next/navigation';
import { type ReactElement, useMemo, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import lists from '../_parts/lists.module.css';
import { NoDataYet } from '../_parts/no-data-yet';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Answered, Empty, Failure } from '../_parts/states';
import { useAction } from '../_parts/use-action';
import { figure } from '../_parts/wording';
import { DefaultsDialog } from './_start/defaults-dialog';
import { DefaultsPrompt } from './defaults-prompt';
import { Filters, isFiltered } from './filters';
import { FundTable } from './fund-table';
import { type ListView, listAddress, PAGE_SIZE, pageOf, viewFrom } from './list-view';
import { SelectionBar } from './selection-bar';

function changeView(change: Partial<ListView>): void {
  const view = viewFrom(Object.fromEntries(new URLSearchParams(location.search)));
  history.replaceState(null, '', listAddress({ ...view, offset: 0, ...change }));
}

function turnPage(offset: number): void {
  changeView({ offset });
  scrollTo(0, 0);
}

export function Funds({ first }: { first: AnswerOf<typeof getCoverage> }): ReactElement {
  const view = viewFrom(Object.fromEntries(useSearchParams()));
  const answer = useAnswer(getCoverage, { query: pageOf(view) }, first);
  const { rows, total } = answer.data ?? first;
  const [isins, setIsins] = useState<string[]>([]);
  const selected = useMemo(() => new Set(isins), [isins]);
  const [isEditingDefaults, setEditingDefaults] = useState(false);
  const selecting = useAction('Failed to select the ISINs');
  const isEmpty = total === 0 && !isFiltered(view) && !answer.isLoading;
  const isAllSelected = isins.length === total && rows.every(({ isin }) => selected.has(isin));

  function select(some: string[], isSelected: boolean): void {
    const others = isins.filter((isin) => !some.includes(isin));
    setIsins(isSelected ? [...others, ...some] : others);
  }

  async function selectAll(): Promise<void> {
    const all = await call(getCoverage, { query: { ...view, offset: 0 } });
    setIsins(all.rows.map(({ isin }) => isin));
  }

  const pager = <Pager noun="ISINs" offset={view.offset} limit={PAGE_SIZE} total={total} onChange={turnPage} />;
  return (
    <Stack>
      <PageHead
        title="Funds"
        description="One record for each ISIN. Select some to export them, set a field, or start an EMT or EPT."
      >
        <Button
          variant="default"
          leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
          onClick={() => setEditingDefaults(true)}
        >
          Firm defaults
        </Button>
      </PageHead>
      <DefaultsPrompt />
      <Panel title="Share classes" flush actions={pager}>
        {!isEmpty && <Filters view={view} onView={changeView} />}
        <Answered answer={answer} failure="Failed to load the funds">
          {() => {
            if (isEmpty)
              return (
                <NoDataYet
                  icon={<IconTable />}
                  title="No ISINs yet"
                  description="Upload a fund list, an EMT or an EPT to begin."
                />
              );
            if (total === 0)
              return (
                <Empty
                  icon={<IconSearch />}
                  title="No ISIN matches"
                  description="Try another search, or clear the filters."
                />
              );
            return <FundTable rows={rows} view={view} onView={changeView} selected={selected} onSelect={select} />;
          }}
        </Answered>
        {total > PAGE_SIZE && <div className={lists.foot}>{pager}</div>}
      </Panel>
      <Failure message={selecting.error} />
      {isins.length > 0 && (
        <SelectionBar isins={isins} onClear={() => setIsins([])}>
          {total > 0 && !isAllSelected && (
            <Button
              size="compact-sm"
              fz="xs"
              variant="subtle"
              loading={selecting.busy}
              onClick={() => selecting.run(selectAll)}
            >
              {`Select all ${figure(total)}${isFiltered(view) ? ' matching' : ''}`}
            </Button>
          )}
        </SelectionBar>
      )}
      {isEditingDefaults && <DefaultsDialog onClose={() => setEditingDefaults(false)} />}
    </Stack>
  );
}
