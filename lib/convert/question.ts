import { spokenDate } from '@/lib/read/parse/date';
import { parseNumber, ungrouped } from '@/lib/read/parse/number';
import { type Cell, cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { createConverter } from './converter';
import { SCALE_NAMES } from './decide/scale';
import { displayValue } from './display';
import { shownText } from './outcome';
import {
  type ColumnProfile,
  DATE_ORDERS,
  type HeldRule,
  type Question,
  type Reading,
  type ReadingChoice,
  type Rereading,
  SCALES,
} from './types';

const MOST_EXAMPLES = 3;
const ORDER_LABELS = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' };
const MARK_LABELS = { '.': 'Decimal point', ',': 'Decimal comma' };

interface Option {
  label: string;
  choice: ReadingChoice;
}

/** One column's held cells, and what is known about it. */
interface Doubt {
  field: Field;
  reading: Reading;
  rule: HeldRule;
  held: Cell[];
  /** Whether bare numbers were accepted in the present scale; a flip must then leave them alone. */
  hasAccepted: boolean;
}

const isBare = (cell: Cell): boolean => {
  const number = parseNumber(cell);
  return number !== undefined && !number.unit && ungrouped(number) !== '0';
};

/** A choice that changes the held cells alone. */
const heldAs = ({ reading }: Doubt, way: Rereading): ReadingChoice => ({ heldAs: [...(reading.heldAs ?? []), way] });

function otherScales(doubt: Doubt): Option[] {
  const isWholeColumn = !doubt.hasAccepted && doubt.held.every(isBare);
  const mayBeBps = doubt.held.every((cell) => /^-?[1-9]\d*(?:[.,]\d)?$/.test(cellText(cell)));
  return SCALES.filter((scale) => scale !== 'permille' && (scale !== 'bps' || mayBeBps)).map((scale) =>
    isWholeColumn
      ? { label: `They are ${SCALE_NAMES[scale]}`, choice: { scale } }
      : { label: `These cells are ${SCALE_NAMES[scale]}`, choice: heldAs(doubt, scale) },
  );
}

function wording(doubt: Doubt): { text: string; confirm: string; settles?: ReadingChoice; flips: Option[] } {
  const { field, reading, rule } = doubt;
  const { scale = 'fraction', dateOrder = 'dmy', decimalMark = '.' } = reading;
  if (rule === 'held.document') return { text: 'Is this what the document means?', confirm: 'Yes, use it', flips: [] };
  if (rule === 'held.bound')
    return { text: 'Are these limits the rates that apply?', confirm: 'Yes, use them', flips: [] };
  if (rule === 'held.decimal_mark') {
    const other = decimalMark === '.' ? ',' : '.';
    const flips = [{ label: MARK_LABELS[other], choice: { decimalMark: other } } as const];
    return { text: 'Which decimal mark do these numbers have?', confirm: MARK_LABELS[decimalMark], flips };
  }
  if (rule === 'held.time_zone' && field.type === 'datetime')
    return { text: "Are these the fund's local times?", confirm: 'Yes, use them as written', flips: [] };
  if (reading.monthsOnly)
    return { text: 'These dates have no day. Is it the 1st?', confirm: 'It is the 1st', flips: [] };
  if (rule === 'held.time_zone') {
    const flips = [{ label: 'The day after', choice: heldAs(doubt, 'next_day') }];
    return { text: 'Which day do these late-evening times stand for?', confirm: 'The day as written', flips };
  }
  if (rule === 'held.date_order' && reading.swappedDates) {
    const flips = [{ label: 'Exchange day and month', choice: heldAs(doubt, 'exchanged') }];
    return {
      text: 'Did the spreadsheet exchange day and month in these dates?',
      confirm: 'They are right as they are',
      flips,
    };
  }
  if (rule === 'held.date_order' && reading.yearFirst) {
    const flips = DATE_ORDERS.map((order) => ({ label: ORDER_LABELS[order], choice: { dateOrder: order } }));
    return { text: 'What comes first in these dates?', confirm: 'Year first', settles: { dateOrder: 'ymd' }, flips };
  }
  if (rule === 'held.date_order') {
    const other = dateOrder === 'dmy' ? 'mdy' : 'dmy';
    const flips = [{ label: ORDER_LABELS[other], choice: { dateOrder: other } } as const];
    return { text: 'Does the day or the month come first in these dates?', confirm: ORDER_LABELS[dateOrder], flips };
  }
  if (field.unit === 'years') {
    const flips = [{ label: 'They are months', choice: heldAs(doubt, 'months') }];
    return { text: 'Are these periods in years?', confirm: 'They are years', flips };
  }
  const flips = field.unit === 'fraction' ? otherScales(doubt) : [];
  if (rule === 'held.scale')
    return { text: 'In which scale are these numbers?', confirm: `They are ${SCALE_NAMES[scale]}`, flips };
  return {
    text: 'These values are implausible for the field. Are they right?',
    confirm: 'They are right as read',
    flips,
  };
}

/**
 * The guessed parts as a choice, so that an answer about one settles the others as they were shown. Cells are only read
 * anew while they are held, so beside `heldAs` a guess has to stay one.
 */
const pinned = (reading: Reading): ReadingChoice =>
  reading.heldAs ? {} : Object.fromEntries(reading.guessed.map((part) => [part, reading[part]]));

function spoken(field: Field, value: string): string {
  const isDate = field.type.includes('date') || field.type === 'month_day';
  return isDate && value.includes('-') ? value.split('|').map(spokenDate).join(', ') : displayValue(field, value);
}

/** What to ask about a column with held values. The first answer confirms; each other one is a plausible flip. */
export function questionFor(profile: ColumnProfile, field: Field, reading: Reading): Question | undefined {
  const convert = createConverter(field, reading, profile.column);
  const results = profile.values.map(({ cell }) => ({ cell, result: convert(cell) }));
  const doubts = results.flatMap(({ cell, result }) =>
    result.state === 'held' ? { cell, rule: result.rule, value: result.value } : [],
  );
  const first = doubts[0];
  if (!first) return undefined;

  // Confirming releases every held cell, so the examples show every cause.
  const causes = doubts.filter(({ rule }, at) => doubts.findIndex((other) => other.rule === rule) === at);
  const examples = [...new Set([...causes, ...doubts])].slice(0, MOST_EXAMPLES);
  const rule = causes.find((cause) => cause.rule !== 'held.implausible')?.rule ?? first.rule;
  const hasAccepted = results.some(({ cell, result }) => result.state === 'ok' && isBare(cell));
  const { text, confirm, settles, flips } = wording({
    field,
    reading,
    rule,
    held: doubts.map(({ cell }) => cell),
    hasAccepted,
  });

  const answers = [
    {
      label: confirm,
      choice: { ...pinned(reading), ...settles, confirmed: true } as ReadingChoice,
      reads: examples.map(({ value }) => spoken(field, value)),
    },
  ];
  for (const flip of flips) {
    const choice = { ...pinned({ ...reading, ...flip.choice }), ...flip.choice };
    const settled = choice.heldAs ? {} : { guessed: [], doubtful: undefined, heldAs: undefined };
    const flipped = createConverter(field, { ...reading, ...choice, ...settled });
    const outcomes = examples.map(({ cell }) => flipped(cell));
    const reads = outcomes.map((outcome) => ('value' in outcome ? spoken(field, outcome.value) : ''));
    const helps = field.unit === 'fraction' ? outcomes.every(({ state }) => state === 'ok') : !reads.includes('');
    const isNew = answers.every((answer) => answer.reads.join() !== reads.join());
    if (helps && isNew)
      answers.push({
        label: flip.label,
        choice: profile.column.fact?.hold ? { ...choice, confirmed: true } : choice,
        reads,
      });
  }
  return { text, answers, examples: examples.map(({ cell }) => shownText(cell)) };
}
