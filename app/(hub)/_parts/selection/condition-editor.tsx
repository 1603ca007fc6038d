import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type ColumnValues, getColumnValues } from '@/lib/contract/endpoints/coverage';
import { countSelection } from '@/lib/contract/endpoints/selections';
import type { ColumnName } from '@/lib/contract/schemas/columns';
import type { FieldTest } from '@/lib/contract/schemas/selection';
import { displayValue } from '@/lib/convert/display';
import { FieldInput } from '../field-input';
import { SearchBox } from '../search-box';
import { Answered, Failure } from '../states';
import { useAction } from '../use-action';
import { useFields } from '../use-fields';
import { figure, mentions } from '../wording';
import { columnLabel, isRanged } from './columns';
import { BuilderPanel } from './panel';
import classes from './selection.module.css';

interface Choosing {
  known: ColumnValues;
  test: FieldTest;
  onChange: (test: FieldTest) => void;
}

function ValueChoice({ known: { column, rows }, test, onChange }: Choosing): ReactElement {
  const [search, setSearch] = useState('');
  const { is = [] } = test;
  const counts = new Map(rows.map(({ value, isins }) => [value, isins]));
  const codes = column.field.codes?.map(({ value }) => value) ?? [];
  const shown = (value: string): string => (value === '' ? 'No value' : displayValue(column.field, value));
  const values = [...new Set([...counts.keys(), ...codes, ...is])]
    .filter((value) => mentions(search, shown(value)))
    .sort((a, b) => Number(a === '') - Number(b === '') || a.localeCompare(b, 'en', { numeric: true }));
  const typed = search.trim();
  const toggle = (value: string): void =>
    onChange({ ...test, is: is.includes(value) ? is.filter((other) => other !== value) : [...is, value] });

  return (
    <>
      <SearchBox label="Find or type a value" w="100%" value={search} onChange={setSearch} />
      <Stack gap={0} className={classes.values}>
        {values.map((value) => (
          <Group key={value} justify="space-between" wrap="nowrap" py={4}>
            <Checkbox size="xs" label={shown(value)} checked={is.includes(value)} onChange={() => toggle(value)} />
            <Text size="xs" c="dimmed">
              {counts.has(value) && figure(counts.get(value) ?? 0)}
            </Text>
          </Group>
        ))}
      </Stack>
      {typed && !values.includes(typed) && (
        <Button
          size="compact-xs"
          variant="subtle"
          w="fit-content"
          leftSection={<IconPlus size={12} aria-hidden />}
          onClick={() => toggle(typed)}
        >
          {`Exactly “${typed}”`}
        </Button>
      )}
    </>
  );
}

function RangeChoice({ known: { column }, test, onChange }: Choosing): ReactElement {
  const others = test.is?.filter((value) => value !== '') ?? [];
  return (
    <>
      <Group grow gap="xs">
        <FieldInput
          size="xs"
          field={column.field}
          label="From"
          value={test.from ?? ''}
          onChange={(from) => onChange({ ...test, from })}
        />
        <FieldInput
          size="xs"
          field={column.field}
          label="To"
          value={test.to ?? ''}
          onChange={(to) => onChange({ ...test, to })}
        />
      </Group>
      <Checkbox
        size="xs"
        label="No value"
        checked={test.is?.includes('') ?? false}
        onChange={({ currentTarget: { checked } }) => onChange({ ...test, is: checked ? [...others, ''] : others })}
      />
    </>
  );
}

interface ConditionEditorProps {
  column: ColumnName;
  first?: FieldTest;
  onApply: (test: FieldTest) => void;
  onClose: () => void;
}

export function ConditionEditor({ column, first, onApply, onClose }: ConditionEditorProps): ReactElement {
  const [test, setTest] = useState<FieldTest>(first ?? column);
  const known = useAnswer(getColumnValues, { query: column });
  const { busy, error, run } = useAction('Failed to check the filter');
  const { is, from, to } = test;

  async function apply(): Promise<void> {
    const tidy = { ...column, ...(is?.length && { is }), ...(from && { from }), ...(to && { to }) };
    // A value that cannot be read is refused here, where it can be corrected.
    await call(countSelection, { body: { selection: { isins: [], where: [tidy] } } });
    onApply(tidy);
  }

  return (
    <BuilderPanel
      title={`Filter by ${columnLabel(useFields().data, column)}`}
      action={{ label: 'Apply', disabled: !(is?.length || from || to), loading: busy, run: () => run(apply) }}
      onClose={onClose}
    >
      <Answered answer={known} failure="Failed to load the values">
        {(values) => {
          const Choice = isRanged(values.column.field) ? RangeChoice : ValueChoice;
          return <Choice known={values} test={test} onChange={setTest} />;
        }}
      </Answered>
      <Failure message={error} />
    </BuilderPanel>
  );
}
