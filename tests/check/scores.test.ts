import { describe, expect, it } from 'vitest';
import { recommend } from '@/lib/check/recommendations';
import { RULES } from '@/lib/check/rules';
import { addTo, emptyTally, scoresOf } from '@/lib/check/scores';

const UNMEASURED = scoresOf(emptyTally());

describe('scores', () => {
  it('are null where nothing was measured, and the overall score leaves those out', () => {
    const tally = emptyTally();
    for (const passed of [true, true, false]) addTo(tally, 'completeness', passed);
    addTo(tally, 'accuracy', true);
    expect(scoresOf(tally)).toEqual({
      completeness: 66.7,
      accuracy: 100,
      consistency: null,
      timeliness: null,
      overall: 83.3,
    });
    expect(UNMEASURED.overall).toBeNull();
  });

  it('never round a fault up to 100', () => {
    const tally = {
      ...emptyTally(),
      accuracy: { passed: 999_999, total: 1_000_000 },
      timeliness: { passed: 1, total: 1 },
    };
    expect(scoresOf(tally)).toMatchObject({ accuracy: 99.9, overall: 99.9 });
  });
});

describe('recommendations', () => {
  it('follow from the findings, the most pressing first', () => {
    const advice = recommend(
      [
        { rule: 'date.stale', severity: 'info', label: 'General Reference Date', count: 40 },
        { rule: 'ept.scenario_order', severity: 'warning', label: 'Stress', count: 1 },
        { rule: 'held.scale', severity: 'warning', label: 'Management Fee', count: 2 },
        { rule: 'held.date_order', severity: 'warning', label: 'Launch Date', count: 10 },
      ],
      UNMEASURED,
    );
    expect(advice.map(({ impact }) => impact)).toEqual(['high', 'medium', 'low']);
    expect(advice[0]?.description).toContain('12 findings in Launch Date and Management Fee.');
    expect(advice[1]?.steps).toContain(RULES['ept.scenario_order'].suggestion);
  });

  it('point at the mapping when accuracy is below 80', () => {
    expect(recommend([], { ...UNMEASURED, accuracy: 79.9 })[0]?.steps[0]).toContain('Schema Mapping');
    expect(recommend([], { ...UNMEASURED, accuracy: 80 })).toEqual([]);
  });

  it.each(Object.entries(RULES).filter(([, { severity }]) => severity !== 'info'))(
    'answer %s',
    (rule, { severity }) => {
      expect(recommend([{ rule, severity, label: 'A field', count: 1 }], UNMEASURED)).toHaveLength(1);
    },
  );
});
