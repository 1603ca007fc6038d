import type { SWRResponse } from 'swr';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { listSenders } from '@/lib/contract/endpoints/senders';

/** Every sender, whether or not it has delivered anything. */
export const useSenders = (): SWRResponse<AnswerOf<typeof listSenders>> =>
  useAnswer(listSenders, { query: { all: true } });
