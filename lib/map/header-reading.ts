import type { SourceColumn } from '@/lib/read/source';
import { readingsOf, type Sense } from './lexicon';
import { withoutDrift } from './words';

/**
 * Where a concept comes from: the header, a remark in brackets in it, another header row, or the table around it.
 * That decides what it costs a field that doesn't account for it.
 */
export type Origin = 'header' | 'aside' | 'group' | 'table';

/** One way to understand a column's header, by concept. */
export type HeaderReading = Map<string, Sense & { origin: Origin }>;

const MOST_READINGS = 24;
/** A longer text in a header row is a description, not a label. */
const LONGEST_GROUP_LABEL = 60;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
/** In "TER in % of net assets", the assets are no part of the name. */
const BASE_OF_RATE = /(?<=%)\s*(?:of|de|du|des|der|vom|del|sul|sobre|van|av|af)\b[^()]*/i;
/** A form's word to whoever fills it in: "Management fee - enter as a percentage". */
const INSTRUCTION =
  /(?<=\p{L}[)*]?)(?:\s*[:,(]|\s+[-–])\s*(?:please|enter|leave|select|if none|e\.g|bitte|z\. ?B|veuillez)\b.*/isu;
const LEADING_NUMBER = /^\s*(?:\d{3,5}[_ -]+|\d{1,2}[.)]\s+)(?=\p{L})/u;

function joined(parts: [text: string, origin: Origin][]): HeaderReading[] {
  return parts.reduce<HeaderReading[]>(
    (readings, [text, origin]) =>
      readings
        .flatMap((reading) =>
          readingsOf(text).map(
            (senses): HeaderReading =>
              new Map([...senses.map((sense) => [sense.concept, { ...sense, origin }] as const), ...reading]),
          ),
        )
        .slice(0, MOST_READINGS),
    [new Map()],
  );
}

/** The readings of a header, with the labels in the column's other header rows as their context. */
export function readHeader({ header, headerRows }: SourceColumn, wording: string = header): HeaderReading[] {
  const text = withoutDrift(wording.replace(LEADING_NUMBER, '').replace(INSTRUCTION, '').replace(BASE_OF_RATE, ' '));
  const groups = headerRows.filter((row) => row !== header && row.length <= LONGEST_GROUP_LABEL);
  return joined([
    [text.replace(BRACKETED, ' '), 'header'],
    [text.match(BRACKETED)?.join(' ') ?? '', 'aside'],
    ...groups.map((group): [string, Origin] => [withoutDrift(group), 'group']),
  ]);
}

/** The concepts of the header itself, in the reading. */
const ownConcepts = (reading: HeaderReading): string[] =>
  [...reading.values()].filter(({ origin }) => origin === 'header').map(({ concept }) => concept);

/** The readings with the concepts that the table implies, and without those that it contradicts. */
export const withImplied = (readings: HeaderReading[], concepts: string[], dropped: string[] = []): HeaderReading[] =>
  readings.map(
    (reading) =>
      new Map([
        ...concepts.map((concept) => [concept, { concept, known: true, origin: 'table' }] as const),
        ...[...reading].filter(([concept]) => !dropped.includes(concept)),
      ]),
  );

/** Whether some reading has one of the concepts. */
export const mentions = (readings: HeaderReading[], concepts: Iterable<string>): boolean =>
  [...concepts].some((concept) => readings.some((reading) => reading.has(concept)));

/** Whether the header has one of `any`, and beyond those only `also`. */
export const isJust = (readings: HeaderReading[], any: string[], also: string[] = []): boolean =>
  readings
    .map(ownConcepts)
    .some(
      (own) =>
        own.some((concept) => any.includes(concept)) && own.every((concept) => [...any, ...also].includes(concept)),
    );
