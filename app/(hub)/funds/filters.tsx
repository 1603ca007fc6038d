import { Button, Select } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { READINESS_FILTERS } from '@/lib/contract/endpoints/coverage';
import { DATA_TYPES, type DataType, keyedBy } from '@/lib/standards/registry';
import { SearchBox } from '../_parts/search-box';
import { type BuilderStep, SelectionBuilder } from '../_parts/selection/selection-builder';
import { useCoverageColumns } from '../_parts/use-standards';
import { DATA_TYPE_NAMES } from '../_parts/wording';
import classes from './funds.module.css';
import type { ListView } from './list-view';
import type { List } from './use-list';

const TYPING_PAUSE_MS = 250;
const READINESS = { ready: 'Ready', not_ready: 'not Ready', faulty: 'faulty', no_data: 'no data' };
const NO_FILTERS = { search: undefined, selection: undefined, ...keyedBy('dataType', () => undefined) };

export const isFiltered = (view: ListView): boolean =>
  Boolean(view.search || view.selection) || DATA_TYPES.some((dataType) => view[dataType]);

const optionsFor = (dataType: DataType): { value: string; label: string }[] => [
  { value: 'any', label: `${DATA_TYPE_NAMES[dataType]}: any` },
  ...READINESS_FILTERS.map((value) => ({ value, label: `${DATA_TYPE_NAMES[dataType]}: ${READINESS[value]}` })),
];

interface FiltersProps {
  list: List;
  step: BuilderStep;
  onStep: (step: BuilderStep) => void;
}

export function Filters({ list, step, onStep }: FiltersProps): ReactElement {
  const { view, setView: onView } = list;
  const columns = useCoverageColumns();
  // While the box has the focus it shows the typed text, since the URL follows only after a pause.
  const [typed, setTyped] = useState<string>();
  const search = useDebouncedCallback((text: string) => onView({ search: text }), TYPING_PAUSE_MS);
  return (
    <search className={classes.toolbar}>
      <SearchBox
        label="Search ISIN or name"
        w={{ base: '100%', sm: 280 }}
        value={typed ?? view.search ?? ''}
        onChange={(text) => {
          setTyped(text);
          search(text);
        }}
        onBlur={() => {
          search.flush();
          setTyped(undefined);
        }}
      />
      {columns.map((dataType) => (
        <Select
          key={dataType}
          size="xs"
          w={{ base: 'calc(50% - 4px)', sm: 168 }}
          aria-label={`${DATA_TYPE_NAMES[dataType]} readiness`}
          allowDeselect={false}
          data={optionsFor(dataType)}
          value={view[dataType] ?? 'any'}
          onChange={(chosen) => onView({ [dataType]: READINESS_FILTERS.find((filter) => filter === chosen) })}
        />
      ))}
      <div className={classes.builder}>
        <SelectionBuilder value={list.selection} onChange={list.setSelection} step={step} onStep={onStep}>
          {isFiltered(view) && (
            <Button size="xs" variant="subtle" onClick={() => onView(NO_FILTERS)}>
              Clear filters
            </Button>
          )}
        </SelectionBuilder>
      </div>
    </search>
  );
}
