import { expect, it } from 'vitest';
import { compareRows, isJump, topicOf } from '@/lib/deliveries/draft/compare';
import { fileRows } from '@/lib/deliveries/draft/file-rows';
import { nextDraftDay } from '@/lib/deliveries/next-draft-day';
import { chooseAddress, isAllowedAddress } from '@/lib/deliveries/sftp/address';
import { fieldOf } from '@/lib/standards/fields';
import { formOf } from '../exports/offline';

it.each([
  ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
  ...[
    '::1',
    '::',
    'fe80::1',
    'fd00::1',
    '::ffff:10.1.2.3',
    '::a01:203',
    '64:ff9b::a01:203',
    '2002:a01:203::1',
    'a name',
  ],
])('the address guard refuses %s', (address) => {
  expect(isAllowedAddress(address, [])).toBe(false);
});

it('the address guard takes public addresses, and only the private networks that the operator names', () => {
  const addresses = ['93.184.0.1', '2a00:1::1', '10.1.2.3', '::ffff:10.1.2.3', '10.2.0.1', '::1'];
  expect(addresses.map((address) => isAllowedAddress(address, ['10.1.0.0/16']))).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(chooseAddress('sftp.example.com', ['10.1.2.3', '93.184.0.1'], [])).toBe('93.184.0.1');
  expect(() => chooseAddress('sftp.example.com', ['10.1.2.3'], [])).toThrow('private or local');
});

it.each([
  [5, '2027-01-04', '2027-01-05'],
  [5, '2027-01-05', '2027-02-05'],
  [31, '2027-01-31', '2027-02-28'],
  [31, '2027-02-28', '2027-03-31'],
  [1, '2026-12-31', '2027-01-01'],
])('day %i next comes after %s on %s', (day, after, next) => {
  expect(nextDraftDay(day, after)).toBe(next);
});

it('knows fees and risk classes, and their jumps', () => {
  expect(['07100', '04010', '00030'].map((id) => topicOf(fieldOf('emt', id)))).toEqual(['fee', 'risk', 'other']);
  expect([isJump('fee', '0.015', '0.03'), isJump('fee', '0.015', '0'), isJump('risk', '3', '5')]).toEqual([
    true,
    true,
    true,
  ]);
  expect([isJump('fee', '0.015', '0.02'), isJump('fee', '0.0001', '0.0003'), isJump('risk', '3', '4')]).toEqual([
    false,
    false,
    false,
  ]);
});

it("compares an EPT's rows language by language", () => {
  const row = (language: string, sri: string) => ({ '00030': 'LU9000000018', '00120': language, '01090': sri });
  const changes = compareRows(
    fileRows(formOf({ standard: 'ept' })),
    [row('deu', '3'), row('eng', '3')],
    [row('eng', '4'), row('deu', '3')],
  );
  expect(changes).toMatchObject([{ row: 'eng', before: '3', after: '4' }]);
});
