'use client';

import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { call, errorText } from '@/lib/client/call';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import { DISAGREEMENT_RULES, listDisagreements, takeSide } from '@/lib/contract/endpoints/disagreements';
import { cut } from '@/lib/read/cut';
import { notify } from './notify';
import { Failure } from './states';
import { useAction } from './use-action';

const LABEL_LENGTH = 60;

interface TakeSideProps {
  isin: string;
  rule: string;
  /** The official code of the finding's field. */
  code: string;
  message: string;
}

/** For a finding that two sources disagree, a button for each way to settle it. For any other, nothing. */
export function TakeSide({ isin, code, message, ...finding }: TakeSideProps): ReactNode {
  const rule = DISAGREEMENT_RULES.find((known) => known === finding.rule);
  const { data, error } = useAnswer(listDisagreements, rule ? { params: { isin }, query: { rule } } : null);
  const { busy, running, run } = useAction('');
  if (!rule) return null;
  if (error) return <Failure message={errorText(error, 'Failed to load the ways to settle this')} />;
  const onField = data?.rows.filter(({ field }) => field.code === code) ?? [];
  const found = onField.find((row) => row.message === message) ?? onField[0];

  // The outcome is a notification, since the finding that it is about may be gone by then.
  async function take(choice: string, effect: string): Promise<void> {
    if (!rule) return;
    await call(takeSide, { params: { isin }, body: { rule, choice } }).then(
      () => notify({ ok: true, text: effect }, 'Settled'),
      (cause: unknown) => notify({ ok: false, text: errorText(cause, 'Failed to settle the disagreement') }),
    );
    await refreshAnswers();
  }

  return (
    found && (
      <Stack role="group" aria-label="Settle it" gap={4} w="100%">
        {found.choices.map(({ id, label, effect }) => (
          <Group key={id} gap="2px 8px">
            <Button
              size="compact-xs"
              h={24}
              maw="100%"
              variant="default"
              loading={running === id}
              disabled={busy}
              onClick={() => run(() => take(id, effect), id)}
            >
              {cut(label, LABEL_LENGTH)}
            </Button>
            <Text size="xs" c="dimmed">
              {effect}
            </Text>
          </Group>
        ))}
      </Stack>
    )
  );
}
