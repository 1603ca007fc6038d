import { expect, it } from 'vitest';
import { checkChange } from '@/lib/check/across-uploads';
import { fieldOf } from '@/lib/standards/fields';

const ongoing = fieldOf('emt', '07100');

it('warns of a fee that rises or falls tenfold', () => {
  expect(checkChange(ongoing, '0.0007', '0.007')).toMatchObject({
    rule: 'upload.fee_jump',
    fieldId: '07100',
    message: 'Gross Ongoing Costs rose from 0.07% to 0.7%.',
  });
  expect(checkChange(ongoing, '0.015', '0.00015')?.message).toContain('fell');
  expect(checkChange(fieldOf('openfunds', 'OFST452100'), '0.0007', '0.07')).toBeDefined();
});

it.each([
  ['a smaller change', ongoing, '0.001', '0.0099'],
  ['a fee that starts from zero', ongoing, '0', '0.01'],
  ['a fee that is cleared', ongoing, '0.01', ''],
  ['a tiny fee', ongoing, '0.00001', '0.0002'],
  ['a performance fee', fieldOf('emt', '08080'), '0.0004', '0.02'],
  ['a return', fieldOf('ept', '02040'), '0.004', '0.06'],
])('is quiet about %s', (_, field, before, after) => {
  expect(checkChange(field, before, after)).toBeUndefined();
});
