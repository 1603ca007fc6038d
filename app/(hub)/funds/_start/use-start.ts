import { useDebouncedValue } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import type { SWRResponse } from 'swr';
import { useAnswer } from '@/lib/client/use-answer';
import { previewStart, type StartOutlook, type StartRequest } from '@/lib/contract/endpoints/gaps';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import type { DataType } from '@/lib/standards/types';

const TYPING_PAUSE_MS = 300;

export interface StartTarget {
  dataType: DataType;
  isins: string[];
  /** One ISIN's present values by key. The sections that it has switched on or off start that way. */
  stated?: Record<string, string>;
  /** That ISIN has a record already, which is completed rather than started. */
  isBegun?: boolean;
}

export type StartOffer = StartOutlook['offers'][number];

export interface Answer {
  field: FieldInfo;
  text: string;
  /** The offers for its field that were ticked when it was begun. It was asked only for the ISINs that they leave. */
  after?: string[];
}

export interface Start {
  preview: SWRResponse<StartOutlook>;
  request: StartRequest;
  /** Whether the preview is that of the present choices. */
  isCurrent: boolean;
  setSections: (keys: string[]) => void;
  isTaken: (offer: StartOffer) => boolean;
  take: (offers: StartOffer[], taken: boolean) => void;
  answers: Answer[];
  answer: (answer: Answer) => void;
  /** The state of the data when the dialog opened. Later previews must not let a colleague's change pass unnamed. */
  expected: string | undefined;
  /** Goes on from the data as it is now, once a clash has been named. */
  catchUp: () => void;
}

/** The user's choices for a start, and the server's preview of them. */
export function useStart({ dataType, isins, stated }: StartTarget): Start {
  const [chosenSections, setSections] = useState<string[]>();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [answers, setAnswers] = useState<Answer[]>([]);
  const [sent, setSent] = useState<StartRequest>({ isins, values: [] });
  const preview = useAnswer(previewStart, { params: { dataType }, body: sent });
  const [expected, setExpected] = useState<string>();
  if (expected === undefined && preview.data && !preview.isValidating) setExpected(preview.data.state);

  const statedSections =
    stated && preview.data?.sections.filter(({ key, on }) => (stated[key] ? stated[key] === 'Y' : on));
  const sections = chosenSections ?? statedSections?.map(({ key }) => key);
  const isTaken = ({ id, relation }: StartOffer): boolean => ticks[id] ?? relation !== 'related';
  const offers = Object.keys(ticks).length > 0 ? preview.data?.offers.filter(isTaken).map(({ id }) => id) : undefined;
  const values = answers
    .filter(({ text }) => text.trim() !== '')
    .map(({ field, text, after }) => ({ field: field.key, value: text, after }));
  // Compared as JSON, so that equal choices cause one request.
  const choices = JSON.stringify({ sections, offers, values });
  const request = useMemo((): StartRequest => ({ isins, ...JSON.parse(choices) }), [isins, choices]);

  // One preview at a time: that of a large selection takes seconds.
  const [settled] = useDebouncedValue(request, TYPING_PAUSE_MS);
  if (settled !== sent && !preview.isValidating) setSent(settled);

  function take(some: StartOffer[], taken: boolean): void {
    setTicks({ ...ticks, ...Object.fromEntries(some.map(({ id }) => [id, taken])) });
    const isKept = (id: string): boolean => taken || some.every((offer) => offer.id !== id);
    setAnswers(answers.map((given) => ({ ...given, after: given.after?.filter(isKept) })));
  }

  function answer(given: Answer): void {
    const isOwn = ({ field }: { field: FieldInfo }): boolean => field.key === given.field.key;
    const begun = answers.find((other) => isOwn(other) && other.text !== '');
    const ticked = preview.data?.offers.filter((offer) => isOwn(offer) && isTaken(offer)).map(({ id }) => id);
    setAnswers([...answers.filter((other) => !isOwn(other)), { ...given, after: begun?.after ?? ticked }]);
  }

  return {
    preview,
    request,
    isCurrent: request === sent && !preview.isValidating && !preview.isLoading,
    setSections,
    isTaken,
    take,
    answers,
    answer,
    expected,
    catchUp: () => setExpected(undefined),
  };
}
