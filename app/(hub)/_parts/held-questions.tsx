'use client';

import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { confirmImport } from '@/lib/contract/endpoints/audit';
import type { ImportReport } from '@/lib/contract/schemas/import';
import type { QuestionView } from '@/lib/contract/schemas/mapping';
import { HeldQuestion } from './held-question';
import { Failure } from './states';
import { useChange } from './use-action';
import { counted } from './wording';

const FIRST_ASKED = 3;

/** Why a document's fact is held, taken from its finding. */
const causeOf = ({ validation_results }: ImportReport, { field }: QuestionView): string | undefined =>
  validation_results.validation_errors.find(({ rule, code }) => rule === 'held.document' && code === field.code)
    ?.message;

/** An import's open questions. Accepting them together is offered only once all of them are in view. */
export function HeldQuestions({ importId, report }: { importId: string; report: ImportReport }): ReactNode {
  const { questions } = report;
  const [showsAll, setShowsAll] = useState(false);
  const { busy, error, run } = useChange('Failed to accept the held values');
  if (questions.length === 0) return null;

  const shown = showsAll ? questions : questions.slice(0, FIRST_ASKED);
  const columns = questions.map(({ column }) => column);
  const accept = (): Promise<boolean> =>
    run(() => call(confirmImport, { params: { id: importId }, body: { columns } }));
  return (
    <Stack gap={8}>
      {shown.map((question) => (
        <HeldQuestion key={question.column} importId={importId} question={question} cause={causeOf(report, question)} />
      ))}
      {questions.length > FIRST_ASKED && (
        <Group>
          <Button size="xs" variant="default" loading={busy} onClick={showsAll ? accept : () => setShowsAll(true)}>
            {showsAll
              ? `Accept all ${questions.length} as read`
              : `Show ${counted(questions.length - FIRST_ASKED, 'more question')}`}
          </Button>
        </Group>
      )}
      <Failure message={error} />
    </Stack>
  );
}
