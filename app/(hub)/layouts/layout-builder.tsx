import { Button, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { createLayout, type LayoutDefinition, type NamedLayout, replaceLayout } from '@/lib/contract/endpoints/layouts';
import { DATE_FORMATS } from '@/lib/write/notation';
import { FormDialog } from '../_parts/form-dialog';
import { Note } from '../_parts/note';
import { inCell } from '../_parts/wording';
import { ColumnRow } from './column-row';
import { LivePreview } from './live-preview';

/** A layout in the making. With an id it is a saved one. */
export type Draft = NamedLayout & { id?: string; isProposed?: boolean };

const RATES: { value: LayoutDefinition['rates']; label: string }[] = [
  { value: 'fraction', label: 'Fractions (0.0152)' },
  { value: 'percent', label: 'Percent (1.52)' },
  { value: 'basis_points', label: 'Basis points (152)' },
];

const MARKS: { value: LayoutDefinition['decimal_mark']; label: string }[] = [
  { value: '.', label: 'Point' },
  { value: ',', label: 'Comma' },
];

export function LayoutBuilder({ start, onClose }: { start: Draft; onClose: () => void }): ReactElement {
  const { id, isProposed, name: firstName, columns: firstColumns, ...firstNotation } = start;
  const [name, setName] = useState(firstName);
  const [notation, setNotation] = useState(firstNotation);
  const [rows, list] = useListState(firstColumns.map((column, key) => ({ key, column })));
  const columns = rows.map(({ column }) => column);
  const unfinished = columns.findIndex(({ header, field, from }) => !header.trim() || !(field || from));

  async function save(): Promise<string> {
    const body = { name, columns, ...notation };
    await (id ? call(replaceLayout, { params: { id }, body }) : call(createLayout, { body }));
    return 'The layout was saved.';
  }

  return (
    <FormDialog
      title={id ? `Edit ${inCell(firstName)}` : 'New layout'}
      action="Save the layout"
      size={1080}
      submitsOnEnter={false}
      closeOnEscape={false}
      status={unfinished >= 0 && `Column ${unfinished + 1} needs a header and a content.`}
      onSubmit={unfinished < 0 ? save : null}
      onClose={onClose}
    >
      {isProposed && (
        <Note severity="info">
          The contents and the unit of rates are guessed from your example. Check them against the preview.
        </Note>
      )}
      <SimpleGrid cols={{ base: 1, sm: 2, md: 4 }} spacing="sm" verticalSpacing="xs">
        <TextInput
          data-autofocus
          label="Name"
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Select
          label="Rates as"
          data={RATES}
          value={notation.rates}
          onChange={(rates) => rates && setNotation({ ...notation, rates })}
        />
        <Select
          label="Decimal mark"
          data={MARKS}
          value={notation.decimal_mark}
          onChange={(decimal_mark) => decimal_mark && setNotation({ ...notation, decimal_mark })}
        />
        <Select
          label="Dates as"
          data={DATE_FORMATS}
          value={notation.date_format}
          onChange={(date_format) => date_format && setNotation({ ...notation, date_format })}
        />
      </SimpleGrid>
      <LivePreview columns={columns} {...notation} />
      <Stack component="ol" aria-label="Columns" gap="xs" m={0} p={0}>
        {rows.map(({ key, column }, index) => (
          <ColumnRow
            key={key}
            column={column}
            number={index + 1}
            isLast={index === rows.length - 1}
            onChange={(changed) => list.setItem(index, { key, column: changed })}
            onMove={(step) => list.reorder({ from: index, to: index + step })}
            onRemove={() => list.remove(index)}
          />
        ))}
      </Stack>
      <Button
        variant="default"
        size="xs"
        mr="auto"
        leftSection={<IconPlus size={14} aria-hidden />}
        onClick={() => list.append({ key: Math.max(0, ...rows.map(({ key }) => key)) + 1, column: { header: '' } })}
      >
        Add a column
      </Button>
    </FormDialog>
  );
}
