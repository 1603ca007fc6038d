import { shiftDecimal } from '@/lib/read/parse/decimal';
import { isAmbiguous, parseNumber, ungrouped, type WrittenNumber } from '@/lib/read/parse/number';
import type { Bound } from '@/lib/read/parse/vocabulary/units';
import { foldWords, phrasesOf } from '@/lib/read/parse/words';
import type { Cell } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { held, invalid, ok, quote, tidied } from '../outcome';
import { isWithin, rateRangeOf, valueRulesOf } from '../plausible';
import type { CellConverter, Converted, Reading, Scale } from '../types';
import { LEAST_PERCENT_OF_GAIN } from '../vocabulary/ranges';
import { SHARE_OF_WORDS, ZERO_WORDS } from '../vocabulary/units';
import { heldForMark, notANumber, outOfRange } from './number';

/** The power of ten that turns a number in each unit into a fraction. */
export const PLACES: Record<Scale, number> = { fraction: 0, percent: -2, permille: -3, bps: -4 };

const DONE: Record<Scale, string> = {
  fraction: 'number format',
  percent: 'percent to fraction',
  permille: 'per mille to fraction',
  bps: 'basis points to fraction',
};
/** Already in the standard's form, and within every field's range. */
const SMALL_FRACTION = /^0\.\d{0,30}[1-9]$/;
/** What a structured security's costs can be, where they are quoted relative to its price. */
const RELATIVE_COSTS: [number, number] = [-0.5, 0.5];
const SHARE_OF = new Set(phrasesOf(SHARE_OF_WORDS));
const ZEROS = new Set(phrasesOf(ZERO_WORDS));

const percent = (fraction: string | number): string => `${shiftDecimal(String(fraction), 2)}%`;
const isScale = (unit: string): unit is Scale => unit in PLACES;

/** A ceiling is not the fee that is applied, and a floor is no charge but the minimum. */
function takesBound({ label }: Field, bound: Bound): boolean {
  return bound === 'upper' ? !/Applied|Minimum/.test(label) : /Minimum/.test(label);
}

/** The rate in "20% over SONIA". A second rate could be a tier or another class's, so then there is none. */
function shareOfGain(cell: Cell): WrittenNumber | undefined {
  const [, rate = '', word = ''] = (typeof cell === 'string' && /^([^%]+%) ?(\p{L}+)[^%]+$/u.exec(cell)) || [];
  const written = SHARE_OF.has(foldWords(word)) ? parseNumber(rate) : undefined;
  return written && Number(ungrouped(written)) >= LEAST_PERCENT_OF_GAIN ? written : undefined;
}

/** Fees, returns and other rates, and the costs of structured securities, which may be amounts instead. */
export function rateConverter(field: Field, reading: Reading): CellConverter {
  const { limits, usual } = rateRangeOf(field);
  const { scale = 'fraction', doubtful, confirmed } = reading;
  const scaleIsGuessed = reading.guessed.includes('scale');
  const markIsGuessed = reading.guessed.includes('decimalMark');
  const isCharge = /Fee|Cost|Charge/.test(field.label);

  function implausible(cell: Cell, value: string, done: string | undefined, [low, high] = limits): Converted {
    const bound = Number(value) > high ? `More than ${percent(high)}` : `Less than ${percent(low)}`;
    return held(
      value,
      'held.implausible',
      `${quote(cell)} reads as ${percent(value)}. ${bound} is implausible here.`,
      done,
    );
  }

  function scaleDoubt(size: number): string | undefined {
    if (size === 0) return undefined;
    if (scaleIsGuessed) return 'neither the header nor the values settle the scale of the column';
    const standsOut = doubtful && size >= doubtful.from && size < doubtful.below;
    return standsOut ? 'the column seems to mix fractions and percentages' : undefined;
  }

  function percentDoubt(unit: Scale, size: number): string | undefined {
    const isSuspect = reading.inflated && !confirmed && unit === 'percent' && size > usual[0] * 100;
    return isSuspect ? 'most percentages in the column are far too high' : undefined;
  }

  const isAsWritten = scale === 'fraction' && !scaleIsGuessed && !doubtful;

  return (cell, structured) => {
    const plain = typeof cell === 'string' ? cell : cell.kind === 'number' && !cell.percent && !cell.shown && cell.text;
    if (isAsWritten && plain && SMALL_FRACTION.test(plain) && isWithin(Number(plain), limits)) return ok(plain);

    const written = parseNumber(cell) ?? (field.id === valueRulesOf(field).shareOfGain ? shareOfGain(cell) : undefined);
    if (!written) {
      return isCharge && typeof cell === 'string' && ZEROS.has(foldWords(cell))
        ? ok('0', 'word to zero')
        : notANumber(cell);
    }
    const mayBeAmount =
      field.unit === 'per_quotation' || (structured !== undefined && field.structuredUnit !== undefined);
    const isAmount = written.unit ? written.unit === 'money' : structured === 'U' && !reading.ratesOnly;
    const unit = mayBeAmount && isAmount ? 'fraction' : (written.unit ?? scale);
    if (!isScale(unit) || written.power) return invalid(cell, 'invalid.type', 'is not a rate such as 1.5%.');

    // Only basis points and amounts get large enough to have their thousands grouped.
    const needsMark = (unit === 'bps' || (mayBeAmount && unit === 'fraction')) && isAmbiguous(written);
    const digits = (needsMark ? written.under[reading.decimalMark ?? '.'] : undefined) ?? ungrouped(written);
    const value = unit === 'fraction' ? digits : shiftDecimal(digits, PLACES[unit]);
    if (needsMark && markIsGuessed) return heldForMark(cell, value, written);
    if (mayBeAmount && structured === 'P' && !confirmed && !isWithin(Number(value), RELATIVE_COSTS))
      return implausible(cell, value, undefined, RELATIVE_COSTS);
    const restsOnGuess = scaleIsGuessed && unit !== 'fraction' && !written.unit;
    if (mayBeAmount && !restsOnGuess) return tidied(cell, value, DONE[unit]);

    const size = Number(value);
    const fault = outOfRange(cell, field, size);
    if (fault) return fault;
    const done = unit === 'fraction' ? undefined : DONE[unit];
    if (!confirmed && !isWithin(size, limits)) return implausible(cell, value, done);
    const doubt = written.unit ? percentDoubt(unit, size) : scaleDoubt(Math.abs(Number(digits)));
    if (doubt) return held(value, 'held.scale', `${quote(cell)} is read as ${percent(value)}, but ${doubt}.`, done);
    if (written.bound && isCharge && !confirmed && !takesBound(field, written.bound))
      return held(value, 'held.bound', `${quote(cell)} is a limit, and may not be the ${field.label}.`, done);
    return tidied(cell, value, DONE[unit]);
  };
}
