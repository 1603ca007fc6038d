'use client';

import { Group, Paper, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import type { QuestionView } from '@/lib/contract/schemas/mapping';
import { Chip } from './chips';
import classes from './parts.module.css';
import { Failure } from './states';
import { useChange } from './use-action';

const listed = (values: string[]): string => values.join('  ·  ');

interface HeldQuestionProps {
  importId: string;
  question: QuestionView;
  /** Why it is asked, where the examples don't show that. */
  cause?: string;
}

interface QuestionCardProps extends Pick<QuestionView, 'field' | 'text' | 'answers'> {
  column: string;
  /** The values, or the cause. */
  detail: ReactNode;
  onAnswer: (index: number) => Promise<unknown>;
}

export function QuestionCard({ column, field, text, answers, detail, onAnswer }: QuestionCardProps): ReactElement {
  const { busy, running, error, run } = useChange('Failed to update mapping');
  return (
    <Paper role="group" withBorder aria-label={`“${column}” is held`} className={classes.question}>
      <div>
        <Text size="sm" fw={600}>
          {text}
        </Text>
        <Text size="xs" mt={2} title={`Mapped to ${field.label}`}>
          <Chip color="yellow">Held</Chip> {column}
        </Text>
        <Text component="div" size="xs" className={classes.values} mt={2}>
          {detail}
        </Text>
      </div>
      <Group gap={8} align="stretch">
        {answers.map(({ label, reads }, index) => (
          <UnstyledButton
            key={label}
            className={classes.answer}
            disabled={busy}
            onClick={() => run(() => onAnswer(index), label)}
          >
            <b>{label}</b>
            <span className={classes.values}>{running === label ? 'Applying…' : listed(reads)}</span>
          </UnstyledButton>
        ))}
      </Group>
      <Failure message={error} />
    </Paper>
  );
}

/** Asks how a column with held values is to be read. One click answers, and the import runs again. */
export function HeldQuestion({ importId, question, cause }: HeldQuestionProps): ReactElement {
  const { column, field, examples, answers } = question;
  const answer = (index: number): Promise<unknown> =>
    call(updateMapping, {
      body: { ...answers[index]?.choice, data_type: field.data_type, original_field: column, import_id: importId },
    });
  return <QuestionCard {...question} detail={cause ?? `In the file: ${listed(examples)}`} onAnswer={answer} />;
}
