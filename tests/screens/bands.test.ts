import { expect, test } from 'vitest';
import { confidenceBand, confidenceText, qualityBand, scoreText } from '@/app/(hub)/_parts/bands';

test('each band begins at its threshold', () => {
  expect([0.9, 0.85, 0.75, 0.6, 0.59].map((value) => confidenceBand(value).label)).toEqual([
    'Excellent',
    'Good',
    'Average',
    'Poor',
    'Critical',
  ]);
  expect([90, 89.9, 70, 69.9].map((value) => qualityBand(value).label)).toEqual(['High', 'Medium', 'Medium', 'Low']);
});

test('a score is never rounded up, and a missing one is not made up', () => {
  expect([99.9, 0, null].map(scoreText)).toEqual(['99%', '0%', 'Not available']);
  expect(confidenceText(0.58)).toBe('58%');
});
