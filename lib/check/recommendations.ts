import type { Severity } from '@/lib/record/finding';
import { STANDARDS } from '@/lib/standards/standards';
import { blocksReady, ruleOf } from './rules';
import type { Scores } from './types';
import { listed } from './wording';

/** The findings of one rule on one field. */
export interface FindingGroup {
  rule: string;
  severity: Severity;
  /** The field's label. */
  label: string;
  count: number;
}

export interface Recommendation {
  title: string;
  description: string;
  impact: 'high' | 'medium' | 'low';
  steps: string[];
}

interface Advice {
  /** The rules that it answers. A rule belongs to the first advice that matches. */
  rules: Pick<RegExp, 'test'>;
  title: string;
  why: string;
  /** Without steps of its own, advice gives the suggestions of the rules that fired. */
  steps?: string[];
}

const LOW_ACCURACY = 80;
const MOST_NAMED = 3;
const IMPACTS = ['high', 'medium', 'low'];
const EDIT_IN_PREVIEW = 'In Data Preview, show the rows with findings and correct the cells in place.';

const ALL_CHECKS = Object.values(STANDARDS).map(({ checks }) => checks);
const isRequirement = (id: string): boolean =>
  ALL_CHECKS.some(({ requirements }) => requirements?.some(({ rule }) => rule === id));

const ADVICE: Advice[] = [
  {
    rules: /^row\.(isin|shape|unknown|country|language)$/,
    title: 'Repair the rows that were not saved',
    why: 'Nothing of these rows reaches a record or an export.',
    steps: [
      'Download the Excel report to see each row with its cause.',
      'Correct them in your file and upload it again.',
    ],
  },
  {
    rules: /^column\./,
    title: 'Confirm the doubtful columns',
    why: 'Their values were saved, and may be in the wrong field.',
    steps: ['In Schema Mapping, compare each column with its field.', 'Confirm it, or choose another.'],
  },
  {
    rules: /^held\./,
    title: 'Confirm the held values',
    why: 'Until you do, exports leave these cells empty and their ISINs are not Ready.',
    steps: [
      'Open Fix Issues and compare each reading with your file.',
      "Apply the right one, or set the column's scale or date order in Schema Mapping.",
    ],
  },
  {
    rules: /^invalid\./,
    title: 'Correct the invalid values',
    why: 'Exports leave these cells empty and their ISINs are not Ready.',
    steps: [
      'Open Fix Issues for the corrections that can be proposed.',
      EDIT_IN_PREVIEW,
      'If a whole column is invalid, check its field in Schema Mapping.',
    ],
  },
  {
    rules: { test: (rule) => /^(required\.|section\.(all|optional)_off$)/.test(rule) || isRequirement(rule) },
    title: 'Fill the missing values',
    why: 'Recipients expect them, and reject a file that lacks a required one.',
    steps: [
      'In Schema Mapping, turn on Show Unmapped and map any column that holds them.',
      'Open Fix Issues to take values from another standard, or to set one value for all rows that lack it.',
      'For the rest, download the request sheet on the Gaps page and send it to whoever has the data.',
    ],
  },
  {
    rules: /^(standards|document|fund|copy)\./,
    title: 'Reconcile your sources',
    why: 'Investors and distributors would be told different things about one share class.',
    steps: [
      'Open each issue to see both values, and find out which is current.',
      'Take its side there, or for all rows at once in Fix Issues.',
    ],
  },
  {
    rules: /^record\.conflict$/,
    title: 'Settle the conflicts',
    why: 'The value in use may be the wrong one.',
    steps: ['Open Conflicts, and choose a value for each, or for the whole import.'],
  },
  {
    rules: /^upload\.fee_jump$/,
    title: 'Check the fees that changed tenfold',
    why: 'Such a change is usually one of scale, not of price.',
    steps: ["In Schema Mapping, check the column's scale against your file.", 'If the file is wrong, undo the import.'],
  },
  {
    rules: /^(date\.stale|upload\.older|record\.far_ahead)$/,
    title: 'Bring the data up to date',
    why: 'Distributors expect costs, risk figures and target markets to be reviewed every year.',
    steps: ['Ask for a current file and upload it.', 'Mark the share classes that no longer exist as closed.'],
  },
  {
    rules: /^(row\.repeated|cell\.(error|struck|cut)|text\.(encoding|garbled))$/,
    title: 'Clean up the source file',
    why: 'It leaves some values in doubt.',
  },
  {
    rules: { test: (rule) => /^(flag|date)\./.test(rule) || ALL_CHECKS.some(({ rules }) => rule in rules) },
    title: 'Resolve the contradictions between fields',
    why: 'Each value is valid alone, but they cannot all be right.',
  },
];

function whereFound(groups: FindingGroup[]): string {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const labels = [...new Set(groups.map(({ label }) => label))];
  const others = labels.length - MOST_NAMED;
  const named = others > 1 ? [...labels.slice(0, MOST_NAMED), `${others} other fields`] : labels;
  return `${total.toLocaleString('en-GB')} ${total === 1 ? 'finding' : 'findings'} in ${listed(named)}.`;
}

function impactOf(groups: FindingGroup[]): Recommendation['impact'] {
  if (groups.some(blocksReady)) return 'high';
  return groups.some(({ severity }) => severity === 'warning') ? 'medium' : 'low';
}

function recommendationOf({ title, why, steps }: Advice, groups: FindingGroup[]): Recommendation {
  const suggestions = [...new Set(groups.flatMap(({ rule }) => ruleOf(rule)?.suggestion ?? []))];
  return {
    title,
    description: `${whereFound(groups)} ${why}`,
    impact: impactOf(groups),
    steps: steps ?? [...suggestions.slice(0, MOST_NAMED), EDIT_IN_PREVIEW],
  };
}

const improveAccuracy = (accuracy: number): Recommendation => ({
  title: 'Improve field mapping accuracy',
  description: `Only ${accuracy}% of the filled cells are valid. So many faults usually mean a column in the wrong field or scale.`,
  impact: 'high',
  steps: [
    'In Schema Mapping, turn on Show Low Confidence and review those columns.',
    "Correct each column's field, scale and date order.",
    'Compare the original and the transformed values in Data Preview.',
  ],
});

/** What to do about an import's findings, the most pressing first. */
export function recommend(groups: FindingGroup[], { accuracy }: Scores): Recommendation[] {
  const commonestFirst = groups.toSorted((a, b) => b.count - a.count);
  const fromFindings = ADVICE.flatMap((advice) => {
    const answered = commonestFirst.filter(({ rule }) => ADVICE.find(({ rules }) => rules.test(rule)) === advice);
    return answered.length > 0 ? recommendationOf(advice, answered) : [];
  });
  const general = accuracy !== null && accuracy < LOW_ACCURACY ? [improveAccuracy(accuracy)] : [];
  return [...general, ...fromFindings].sort((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact));
}
