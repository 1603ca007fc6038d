'use client';

import { Button, Stack } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconColumns3, IconSearch, IconTable } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { unstable_serialize } from 'swr';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type FundList, type FundListRequest, listFunds } from '@/lib/contract/endpoints/coverage';
import type { ColumnName } from '@/lib/contract/schemas/columns';
import { NoDataYet } from '../_parts/no-data-yet';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { ReadinessLegend } from '../_parts/readiness-badge';
import { isSameColumn } from '../_parts/selection/columns';
import type { BuilderStep } from '../_parts/selection/selection-builder';
import { Answered, Empty, Failure } from '../_parts/states';
import { UniverseSwitch, useUniverse } from '../_parts/universe-switch';
import { useAction } from '../_parts/use-action';
import { figure } from '../_parts/wording';
import { DefaultsDialog } from './_start/defaults-dialog';
import { ColumnsDialog } from './columns-dialog';
import { DefaultsPrompt } from './defaults-prompt';
import { Filters, isFiltered } from './filters';
import { FundTable } from './fund-table';
import classes from './funds.module.css';
import { PAGE_SIZE, requestOf } from './list-view';
import { SelectionBar } from './selection-bar';
import { useList } from './use-list';

const IN_BAR = { size: 'compact-sm', fz: 'xs', variant: 'subtle' } as const;

interface FundsProps {
  userId: string;
  /** What the server loaded, and for which request. */
  first: { request: FundListRequest; answer?: FundList };
}

export function Funds({ userId, first }: FundsProps): ReactElement {
  const list = useList(userId);
  const { view, selection, ticked, setTicked } = list;
  const confined = useUniverse().selection;
  const body = requestOf(view, { ...selection, ...confined }, list.columns);
  const loaded = unstable_serialize([body]) === unstable_serialize([first.request]) ? first.answer : undefined;
  const answer = useAnswer(listFunds, { body }, loaded);
  const { rows = [], total = 0 } = (!answer.error && answer.data) || {};
  const [dialog, setDialog] = useState<'defaults' | 'columns' | null>(null);
  const [step, setStep] = useState<BuilderStep>(null);
  const selecting = useAction('Failed to select the ISINs');
  const isEmpty = answer.data?.total === 0 && !isFiltered(view) && !answer.isLoading;
  const isAllTicked = ticked.length === total && rows.every(({ isin }) => ticked.includes(isin));

  function turnPage(offset: number): void {
    list.setView({ offset });
    scrollTo(0, 0);
  }

  function filterBy(column: ColumnName): void {
    const index = selection.where?.findIndex((test) => isSameColumn(test, column)) ?? -1;
    setStep({ kind: 'condition', column, index: index < 0 ? undefined : index });
  }

  async function tickAll(): Promise<void> {
    const all = await call(listFunds, { body: { ...body, columns: [], sort: 'isin', offset: 0, limit: undefined } });
    setTicked(all.rows.map(({ isin }) => isin));
  }

  function leaveOut(): void {
    list.setSelection({ ...selection, except: [...new Set([...(selection.except ?? []), ...ticked])] });
    setTicked([]);
  }

  const pager = answer.data && !answer.error && (
    <Pager noun="ISINs" offset={view.offset} limit={PAGE_SIZE} total={total} onChange={turnPage} />
  );
  return (
    <Stack>
      <PageHead
        title="Funds"
        description="One record for each ISIN. Select some to export them, set a field, or start a template."
      >
        <UniverseSwitch onChange={() => list.setView({ offset: 0 })} />
        {!isEmpty && (
          <Button
            variant="default"
            leftSection={<IconColumns3 size={16} aria-hidden />}
            onClick={() => setDialog('columns')}
          >
            Columns
          </Button>
        )}
        <Button
          variant="default"
          leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
          onClick={() => setDialog('defaults')}
        >
          Firm defaults
        </Button>
      </PageHead>
      <DefaultsPrompt />
      <Panel title="Share classes" flush actions={pager}>
        {!isEmpty && <Filters list={list} step={step} onStep={setStep} />}
        <Answered answer={answer} failure="Failed to load the funds">
          {(page) => {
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
            return <FundTable list={list} page={page} isLoading={answer.isLoading && !loaded} onFilter={filterBy} />;
          }}
        </Answered>
        {total > 0 && (
          <div className={classes.foot}>
            <ReadinessLegend />
            {total > PAGE_SIZE && pager}
          </div>
        )}
      </Panel>
      <Failure message={selecting.error} />
      {ticked.length > 0 && (
        <SelectionBar isins={ticked} onClear={() => setTicked([])}>
          {total > 0 && !isAllTicked && (
            <Button {...IN_BAR} loading={selecting.busy} onClick={() => selecting.run(tickAll)}>
              {`Select all ${figure(total)}${isFiltered(view) ? ' matching' : ''}`}
            </Button>
          )}
          <Button {...IN_BAR} onClick={() => list.setSelection({ isins: ticked })}>
            Show only these
          </Button>
          <Button {...IN_BAR} onClick={leaveOut}>
            Leave out
          </Button>
        </SelectionBar>
      )}
      {dialog === 'defaults' && <DefaultsDialog onClose={() => setDialog(null)} />}
      {dialog === 'columns' && (
        <ColumnsDialog columns={list.columns} onChange={list.setColumns} onClose={() => setDialog(null)} />
      )}
    </Stack>
  );
}
