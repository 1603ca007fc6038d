import { Radio, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';

export const isDate = (text: string): boolean => z.iso.date().safeParse(text).success;

interface ChangeChoiceProps {
  /** The date under which the value goes out now, if it has one. */
  date: string | null;
  /** Null for a correction. */
  from: string | null;
  onChange: (from: string | null) => void;
}

/** Asks whether an edit is a correction, or a change from a date. */
export function ChangeChoice({ date, from, onChange }: ChangeChoiceProps): ReactElement {
  return (
    <>
      <Radio.Group
        aria-label="Kind of edit"
        value={from === null ? 'correction' : 'change'}
        onChange={(kind) => onChange(kind === 'change' ? new Date().toISOString().slice(0, 10) : null)}
      >
        <Stack gap={6}>
          <Radio size="xs" value="correction" label={date ? `A correction: it stays dated ${date}` : 'A correction'} />
          <Radio size="xs" value="change" label="A change from a date" />
        </Stack>
      </Radio.Group>
      {from !== null && (
        <TextInput
          size="xs"
          label="Effective from"
          description="YYYY-MM-DD. Until then, the present value is exported."
          autoComplete="off"
          error={from.length >= 'YYYY-MM-DD'.length && !isDate(from) && 'This is not a date in the form YYYY-MM-DD.'}
          value={from}
          onChange={(event) => onChange(event.currentTarget.value.trim())}
        />
      )}
    </>
  );
}
