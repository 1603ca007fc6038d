import { Select, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import type { ReadingChoiceView } from '@/lib/contract/schemas/mapping';
import type { FieldType } from '@/lib/standards/types';

const DATE_TYPES: FieldType[] = ['date', 'datetime', 'month_day', 'code_or_date'];
const NUMBER_TYPES: FieldType[] = ['decimal', 'integer', 'decimal_or_code'];

const PARTS = [
  {
    part: 'scale',
    label: 'Scale',
    suits: ({ unit }: FieldInfo) => unit === 'fraction' || unit === 'per_quotation',
    data: [
      { value: 'percent', label: 'Percent: 0.35 is 0.35%' },
      { value: 'fraction', label: 'Fraction: 0.0035 is 0.35%' },
      { value: 'permille', label: 'Per mille: 3.5 is 0.35%' },
      { value: 'bps', label: 'Basis points: 35 is 0.35%' },
    ],
  },
  {
    part: 'date_order',
    label: 'Date order',
    suits: ({ type }: FieldInfo) => DATE_TYPES.includes(type),
    data: [
      { value: 'dmy', label: 'Day first: 03/04 is 3 April' },
      { value: 'mdy', label: 'Month first: 03/04 is 4 March' },
      { value: 'ymd', label: 'Year first: 15-03-16 is 16 March 2015' },
    ],
  },
  {
    part: 'decimal_mark',
    label: 'Decimal mark',
    suits: ({ type }: FieldInfo) => NUMBER_TYPES.includes(type),
    data: [
      { value: '.', label: 'Point: 1,234.5' },
      { value: ',', label: 'Comma: 1.234,5' },
    ],
  },
] as const;

interface ReadingInputsProps {
  field: FieldInfo;
  reading: ReadingChoiceView;
  onChoose: (choice: ReadingChoiceView) => void;
}

/** The ways to read a column that make sense for its field. */
export function ReadingInputs({ field, reading, onChoose }: ReadingInputsProps): ReactNode {
  const parts = PARTS.filter(({ suits }) => suits(field));
  if (parts.length === 0) return null;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
      {parts.map(({ part, label, data }) => (
        <Select<string>
          key={part}
          label={label}
          placeholder="Decided from the values"
          allowDeselect={false}
          data={data}
          value={reading[part] ?? null}
          // Unlike `onChange`, this also fires when the current option is picked, which confirms a guess.
          onOptionSubmit={(chosen) => onChoose({ [part]: chosen })}
        />
      ))}
    </SimpleGrid>
  );
}
