'use client';

import { Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { answerUploadQuestion, listUploadQuestions, type SharedQuestion } from '@/lib/contract/endpoints/documents';
import { QuestionCard } from './held-question';
import { counted } from './wording';

export const useUploadQuestions = (uploadId: string | null): SharedQuestion[] =>
  useAnswer(listUploadQuestions, uploadId ? { params: { id: uploadId } } : null).data?.rows ?? [];

function Files({ cause, files }: SharedQuestion): ReactElement {
  const [first, second] = files;
  if (!second) return <>{[cause, `In ${first?.filename}: ${first?.examples.join(' · ')}`].join(' ')}</>;
  return (
    <>
      {cause && `${cause} `}
      <details>
        <summary>One answer for {counted(new Set(files.map(({ import_id }) => import_id)).size, 'file')}</summary>
        {files.map(({ import_id, filename, column, examples }) => (
          <div key={`${import_id} ${column}`}>
            {filename}: {examples.join(' · ')}
          </div>
        ))}
      </details>
    </>
  );
}

/** Asks once what several files of an upload have in doubt. */
export function SharedQuestions({ uploadId, questions }: { uploadId: string; questions: SharedQuestion[] }): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Stack gap={8}>
      {questions.map((question) => (
        <QuestionCard
          key={question.id}
          {...question}
          column={question.header}
          detail={<Files {...question} />}
          onAnswer={(answer) =>
            call(answerUploadQuestion, { params: { id: uploadId }, body: { question: question.id, answer } })
          }
        />
      ))}
    </Stack>
  );
}
