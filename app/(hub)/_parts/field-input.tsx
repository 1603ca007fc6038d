'use client';

import { Autocomplete, MultiSelect, Select, Textarea, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { shiftDecimal } from '@/lib/read/parse/decimal';
import type { FieldType } from '@/lib/standards/types';

const LONG_TEXT = 300;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

const HINTS: Partial<Record<FieldType, string>> = {
  date: 'YYYY-MM-DD',
  datetime: 'YYYY-MM-DD hh:mm:ss',
  month_day: 'MM-DD',
  year: 'YYYY',
  time: 'hh:mm',
  timezone: 'Such as Europe/Zurich',
  currency: 'Such as EUR',
  country: 'Such as LU or Luxembourg',
  country3: 'Such as LUX or Luxembourg',
  language: 'Such as en',
  language3: 'Such as eng',
  url: 'https://',
  decimal_or_code: 'A number, or one of the list',
  code_or_date: 'YYYY-MM-DD, or one of the list',
};

export interface FieldInputProps {
  field: FieldInfo;
  /** A value in the standard's unit, or the text that `onChange` last gave. */
  value: string;
  /** The text to send as `value`. A rate is typed as a percentage and comes with its % sign. */
  onChange: (text: string) => void;
  /** Without it, the field's label names the control for screen readers only. */
  label?: ReactNode;
  description?: ReactNode;
  error?: ReactNode;
  disabled?: boolean;
  size?: 'xs' | 'sm';
  /** Keeps a list inside the popover around the control, which a click outside it would close. */
  inPopover?: boolean;
}

function asPercentage(value: string): string {
  if (value.endsWith('%')) return value.slice(0, -1);
  return PLAIN_NUMBER.test(value) ? shiftDecimal(value, 2) : value;
}

function withPercentSign(typed: string): string {
  const number = typed.replaceAll('%', '');
  return number.trim() && `${number}%`;
}

const optionsOf = ({ codes = [] }: FieldInfo): { value: string; label: string }[] =>
  codes.map(({ value, label }) => ({ value, label: label && label !== value ? `${value} – ${label}` : value }));

function ListInput({ field, value, onChange, inPopover, ...input }: FieldInputProps): ReactElement {
  const { type, separator } = field;
  const options = optionsOf(field);
  const list = { ...input, comboboxProps: { withinPortal: !inPopover } };
  if (type === 'decimal_or_code' || type === 'code_or_date') {
    const labels = new Map(options.map((option) => [option.value, option.label]));
    return (
      <Autocomplete
        {...list}
        data={[...labels.keys()]}
        renderOption={({ option }) => labels.get(option.value)}
        placeholder={HINTS[type]}
        value={value}
        onChange={onChange}
      />
    );
  }
  if (separator) {
    const chosen = value.split(separator).filter(Boolean);
    return <MultiSelect {...list} data={options} value={chosen} onChange={(all) => onChange(all.join(separator))} />;
  }
  return (
    <Select
      {...list}
      data={options}
      placeholder="Choose"
      searchable={options.length > 8}
      allowDeselect={false}
      value={options.some((option) => option.value === value) ? value : null}
      onChange={(chosen) => onChange(chosen ?? '')}
    />
  );
}

/** The right control for one field's type. It is controlled: pass back what `onChange` gives. */
export function FieldInput(props: FieldInputProps): ReactElement {
  const { field, value, onChange, inPopover, ...rest } = props;
  const { type, unit, separator, min, max } = field;
  const input = { ...rest, 'aria-label': rest.label ? undefined : field.label };
  if (field.codes) return <ListInput {...props} {...input} />;
  if (unit === 'fraction') {
    return (
      <TextInput
        {...input}
        inputMode="decimal"
        autoComplete="off"
        rightSection="%"
        value={asPercentage(value)}
        onChange={(event) => onChange(withPercentSign(event.currentTarget.value))}
      />
    );
  }
  const typed = {
    ...input,
    value,
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  if ((field.max_length ?? 0) >= LONG_TEXT || value.includes('\n')) {
    return <Textarea {...typed} autosize minRows={3} maxRows={10} />;
  }
  if (separator) return <TextInput {...typed} placeholder={`Several are joined by ${separator}`} />;
  // A date is typed as ISO text: the browser's own date control orders day and month by its language.
  return (
    <TextInput
      {...typed}
      autoComplete="off"
      inputMode={type === 'integer' || type === 'decimal' ? 'decimal' : undefined}
      placeholder={min !== undefined && max !== undefined ? `${min} to ${max}` : HINTS[type]}
      rightSection={unit === 'years' ? 'years' : undefined}
      rightSectionWidth={52}
    />
  );
}
