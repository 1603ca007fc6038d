const REDUCTION_IN_YIELD =
  'In EPT 1 this was a reduction in yield over the holding period, which is not how the cost is stated now.';

/** Earlier codes whose field has since changed its meaning, each with the warning for the user. */
export const CHANGED_MEANINGS = new Map([
  [
    '03060_Ongoing_costs_Portfolio_other_costs',
    'EPT 1 had a column of its own for management costs (03070): check that this figure includes them.',
  ],
  ['03090_Existing_performance_fees', 'In EPT 1 this left out carried interest (03100), which it now includes.'],
  [
    '03095_Incidental_costs_Portfolio_performance_fees',
    'In EPT 1 this left out carried interest (03105), which it now includes.',
  ],
  ['07070_One_off_costs_Portfolio_entry_cost_RIY', REDUCTION_IN_YIELD],
  ['07080_One_off_costs_Portfolio_exit_cost_RIY', REDUCTION_IN_YIELD],
  ['07090_Ongoing_costs_Portfolio_transaction_costs_RIY', REDUCTION_IN_YIELD],
  ['07100_Ongoing_costs_Other_ongoing_costs_RIY', REDUCTION_IN_YIELD],
  ['07110_Incidental_costs_Portfolio_performance_fees_RIY', REDUCTION_IN_YIELD],
]);
