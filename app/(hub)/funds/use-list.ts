import { useLocalStorage, useSessionStorage } from '@mantine/hooks';
import { useSearchParams } from 'next/navigation';
import { useEffect } from 'react';
import { z } from 'zod';
import { type ColumnName, columnName, KEY_COLUMNS } from '@/lib/contract/schemas/columns';
import type { Selection } from '@/lib/contract/schemas/selection';
import { isEverything } from '../_parts/selection/describe';
import { type ListView, listAddress, selectionIn, viewFrom } from './list-view';

/** Servers refuse long addresses, so a selection beyond this is kept in the tab. */
const LONGEST_IN_ADDRESS = 1500;
const IN_TAB = 'kept';

let lastAddress = '/funds';

/** The list as it was last seen, with its filters and page. */
export const lastListAddress = (): string => lastAddress;

export interface List {
  view: ListView;
  setView: (change: Partial<ListView>) => void;
  selection: Selection;
  setSelection: (selection: Selection) => void;
  columns: ColumnName[];
  setColumns: (columns: ColumnName[]) => void;
  /** The ISINs that the next action is for. */
  ticked: string[];
  setTicked: (isins: string[]) => void;
}

function setView(change: Partial<ListView>): void {
  const view = viewFrom(Object.fromEntries(new URLSearchParams(location.search)));
  history.replaceState(null, '', listAddress({ ...view, offset: 0, ...change }));
}

/** What a user has chosen on the Funds page. All of it outlasts opening a fund. */
export function useList(userId: string): List {
  const view = viewFrom(Object.fromEntries(useSearchParams()));
  const [long, setLong] = useSessionStorage<Selection>({ key: `funds-selection ${userId}`, defaultValue: {} });
  const [ticked, setTicked] = useSessionStorage<string[]>({ key: `funds-ticked ${userId}`, defaultValue: [] });
  const [columns, setColumns] = useLocalStorage<unknown>({ key: `funds-columns ${userId}`, defaultValue: null });
  const address = listAddress(view);
  useEffect(() => {
    lastAddress = address;
  }, [address]);

  function setSelection(selection: Selection): void {
    const text = JSON.stringify(selection);
    const isLong = text.length > LONGEST_IN_ADDRESS;
    if (isLong) setLong(selection);
    setView({ selection: isEverything(selection) ? undefined : isLong ? IN_TAB : text });
  }

  return {
    view,
    setView,
    selection: view.selection === IN_TAB ? long : (selectionIn(view) ?? {}),
    setSelection,
    columns: z.array(columnName).safeParse(columns).data ?? KEY_COLUMNS,
    setColumns,
    ticked,
    setTicked,
  };
}
