import type { RateRange } from '@/lib/standards/values';

/** A rate of no other kind is a part of a whole: a weight, a coverage, a level of protection or loss. */
export const PART_OF_WHOLE: RateRange = { usual: [0.01, 1], limits: [-1, 1.5] };

/** The longest plausible holding period or duration, in years. */
export const MOST_YEARS = 50;

/** Dates that may lie far ahead, or be 9999-12-31 for "never". */
export const END_DATE_LABEL = /Maturity|Termination|End Date|Deregistration|Call Date|Autocall|Early Exit|Maximum Loss/;

/** Australia's RG97 costs are in percentage points, so "0.85%" is 0.85. */
export const PERCENTAGE_POINT_LABEL = /^RG97 /;

/** A performance fee under this is a cost as a share of the assets, not a share of the outperformance. */
export const LEAST_PERCENT_OF_GAIN = 4;
