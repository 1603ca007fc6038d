'use client';

import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { updateField } from '@/lib/contract/endpoints/coverage';
import type { RecordCell } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { ChangeChoice, isDate } from './change-choice';
import { FieldInput } from './field-input';
import { Failure } from './states';
import { isClash, useAction } from './use-action';

export interface EditedValue {
  isin: string;
  /** Its key carries the country or language, where the value has one. */
  field: FieldInfo;
  /** In the standard's unit. For a held value its reading, for an invalid one its text. */
  value: string | null;
  state?: 'ok' | 'empty' | 'held' | 'invalid';
  /** What is wrong with the value now. */
  problem?: string;
  /** With it, the form asks whether the edit is a correction or a change. */
  dated?: RecordCell['dated'];
  address?: RecordCell['address'];
}

interface ValueFormProps extends EditedValue {
  /** The record no longer holds what the screen shows. */
  onChanged: () => void;
  onClose: () => void;
}

/** An invalid rate's text has no known scale, so showing it as a percentage would mislead. */
const firstDraft = ({ field, value, state }: EditedValue): string =>
  state === 'invalid' && field.unit === 'fraction' ? '' : (value ?? '');

/** Why a value has to be confirmed. */
export function Doubt({ question }: { question?: string }): ReactNode {
  return (
    question && (
      <Alert color="yellow" p="xs" title="Not saved yet">
        {question}
      </Alert>
    )
  );
}

export function ValueForm({ onChanged, onClose, ...edited }: ValueFormProps): ReactElement {
  const { isin, field, problem, dated, address } = edited;
  const [from, setFrom] = useState<string | null>(null);
  const isWaiting = from !== null && !isDate(from);
  const [text, setText] = useState(firstDraft(edited));
  const [expected] = useState(edited.value);
  const [asked, setAsked] = useState<{ text: string; from: string | null; question: string }>();
  const [isOutdated, setOutdated] = useState(false);
  const { busy, error, run } = useAction('Failed to update data field');
  const question = asked?.text === text && asked.from === from ? asked.question : undefined;

  async function save(value: string, confirmed: boolean): Promise<void> {
    const body = {
      data_type: field.data_type,
      isin,
      field: field.key,
      value,
      expected,
      confirmed,
      ask_first: true,
      effective_from: from ?? undefined,
      ...address,
    };
    const answer = await call(updateField, { body }).catch((cause: unknown) => {
      if (isClash(cause)) {
        setOutdated(true);
        onChanged();
      }
      throw cause;
    });
    if (answer.question) return setAsked({ text: value, from, question: answer.question });
    onChanged();
    onClose();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        run(() => save(text, false));
      }}
    >
      <Stack gap="xs">
        <FieldInput
          field={field}
          label={field.label}
          description={field.type === 'date' ? `${isin} · YYYY-MM-DD` : isin}
          value={text}
          onChange={setText}
          inPopover
        />
        {dated && edited.value !== null && <ChangeChoice date={dated.date} from={from} onChange={setFrom} />}
        {problem && !question && !error && (
          <Text size="xs" c="dimmed">
            {problem}
          </Text>
        )}
        <Failure message={error} />
        <Doubt question={question} />
        <Group gap={8} justify="flex-end">
          {expected !== null && !isOutdated && (
            <Button
              size="xs"
              variant="subtle"
              mr="auto"
              disabled={busy || isWaiting}
              onClick={() => run(() => save('', false))}
            >
              Clear
            </Button>
          )}
          <Button size="xs" variant="default" onClick={onClose}>
            {isOutdated ? 'Show the current value' : 'Cancel'}
          </Button>
          {question && !isOutdated ? (
            <Button key="confirm" size="xs" loading={busy} onClick={() => run(() => save(text, true))}>
              Confirm value
            </Button>
          ) : (
            <Button key="save" size="xs" type="submit" loading={busy} disabled={isOutdated || isWaiting || text === ''}>
              Save
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  );
}
