import type { VersionDifference } from '../exports';

/** Each version only appends sections. 4.1 is read like the others, but was retired in 2024 and is not written. */
export const versions: VersionDifference[] = [
  { name: '4.0', cell: 'V4', lacks: ['uk_transaction_costs', 'uk_value', 'uk_cost_detail', 'fr_value'] },
  { name: '4.2', cell: 'V4.2', lacks: ['fr_value'] },
  { name: '4.3', cell: 'V4.3', lacks: [] },
];
