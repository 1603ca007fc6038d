import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkRecord } from '@/lib/check/check-record';
import { wantedValues } from '@/lib/exports/wanted-values';
import { emptyRecord } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { ISIN, shareClassOf, soundRecord, TODAY } from '../support/sound-records';

function answerTo(standard: StandardId, id: string) {
  const { codes, min = 0 } = fieldOf(standard, id);
  return fc.constantFrom(...(codes?.map(({ value }) => value) ?? [String(min), '1', '2', '3', '12']));
}

it.each(STANDARD_IDS)(
  'whatever the answers about a new %s record, no field that was not asked for is missing',
  (standard) => {
    const { fieldIds } = wantedValues(shareClassOf(), standard);
    const answers = fc.record(Object.fromEntries(fieldIds.map((id) => [id, answerTo(standard, id)])));
    fc.assert(
      fc.property(answers, (values) => {
        const answered = shareClassOf({ ...emptyRecord(standard, ISIN), values: { ...values } });
        const { findings } = checkRecord(answered, standard, TODAY);
        expect(findings.filter(({ severity, message }) => severity === 'error' && /empty/.test(message))).toEqual([]);
      }),
      { numRuns: 50, seed: 1 },
    );
  },
);

it('a field that an answer can make required is marked with that answer, and one that none can is not asked for', () => {
  const { fieldIds, onlyIf } = wantedValues(shareClassOf(soundRecord('ept', { '01125': null })), 'ept');
  expect(fieldIds).toEqual(['01125', '01130']);
  expect(onlyIf).toEqual({ '01130': `${fieldOf('ept', '01125').label} is Y` });
});
