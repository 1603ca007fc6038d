export interface Band {
  from: number;
  label: string;
  color: string;
}

const LOW: Band = { from: 0, label: 'Low', color: 'red' };
const QUALITY_BANDS: Band[] = [
  { from: 90, label: 'High', color: 'green' },
  { from: 70, label: 'Medium', color: 'yellow' },
];

export const HIGH_CONFIDENCE = 0.85;
export const MEDIUM_CONFIDENCE = 0.75;

const CRITICAL: Band = { from: 0, label: 'Critical', color: 'red' };
const CONFIDENCE_BANDS: Band[] = [
  { from: 0.9, label: 'Excellent', color: 'green' },
  { from: HIGH_CONFIDENCE, label: 'Good', color: 'green' },
  { from: MEDIUM_CONFIDENCE, label: 'Average', color: 'yellow' },
  { from: 0.6, label: 'Poor', color: 'yellow' },
];

export const qualityBand = (score: number): Band => QUALITY_BANDS.find(({ from }) => score >= from) ?? LOW;

export const confidenceBand = (confidence: number): Band =>
  CONFIDENCE_BANDS.find(({ from }) => confidence >= from) ?? CRITICAL;

export const NOT_AVAILABLE = 'Not available';

/** Rounded down, so that a file with a fault never shows 100% and a figure never leaves its band. */
export const scoreText = (score: number | null): string => (score === null ? NOT_AVAILABLE : `${Math.floor(score)}%`);

export const confidenceText = (confidence: number): string => scoreText(Number((confidence * 100).toFixed(6)));

/** The four scores whose mean is the overall score. */
export const DIMENSIONS = [
  { key: 'completeness_score', label: 'Completeness', meaning: 'Required cells that are present' },
  { key: 'accuracy_score', label: 'Accuracy', meaning: 'Filled cells that are valid' },
  { key: 'consistency_score', label: 'Consistency', meaning: 'Checks passed across fields and standards' },
  { key: 'timeliness_score', label: 'Timeliness', meaning: 'Reference dates at most a year old' },
] as const;
