import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isBegun } from '@/lib/record/begun';
import { fieldOf } from '@/lib/standards/fields';
import { OfflineHub } from '@/lib/wiring/offline-hub';

const A = 'LU9000000018';

async function imported(...files) {
  const hub = new OfflineHub();
  for (const file of files) await hub.import(Buffer.from(file));
  return hub.shareClasses.get(A).records;
}

const official = (cells) =>
  `${['20000', ...Object.keys(cells)].map((id) => fieldOf('eet', id).code).join('|')}\n${[A, ...Object.values(cells)].join('|')}\n`;

test('the sample is detected, and is Ready but for its planted mistake', async () => {
  const { plan, audit } = await new OfflineHub().import(readFileSync('samples/eet.csv'));
  expect([plan.standard, audit.ready]).toEqual(['eet', 4]);
});

test.each([
  ['SFDR Classification', 'Article 8', '8'],
  ['Offenlegungsverordnung', 'Artikel-9-Fonds', '9'],
  ['Classificazione SFDR', 'Art.6', '6'],
  ['SFDR article', '8', '8'],
])('"%s" in a list reaches the EET, and does not begin it', async (header, cell, value) => {
  const { eet, openfunds } = await imported(`ISIN;Name;${header}\n${A};Larch A;${cell}\n`);
  expect(eet.values).toEqual({ 20040: value });
  expect([isBegun(eet), isBegun(openfunds)]).toEqual([false, true]);
});

test.each([
  ['SFDR Article 8', '0'],
  ['Sustainable Classification', 'Screened'],
  ['Artikel', 'Larch Fonds A'],
])('"%s" of %s is no article', async (header, cell) => {
  expect(
    (
      await imported(`ISIN;Name;${header}
${A};Larch A;${cell}
`)
    ).eet,
  ).toBeUndefined();
});

test('a missing document keeps its place among the languages', async () => {
  const cells = {
    20110: 'EN; DE; FR',
    20120: 'not available;larch.example/de;',
    20130: ';05.01.2026;',
    100010: 'DE;NA',
  };
  expect((await imported(official(cells))).eet.values).toEqual({
    20110: 'EN;DE;FR',
    20120: 'Not Available;larch.example/de;Not Available',
    20130: ';2026-01-05;',
    100010: 'DE;NA',
  });
});

test('the headers of 1.1.2 are read', async () => {
  const { eet } = await imported(official({ 20020: 'Larch A', 30820: '1.5' }).replace('NACE_M', 'NACE_L'));
  expect(eet.values[30820]).toBe('1.5');
});

test('adverse impacts go by their own date', async () => {
  const { eet } = await imported(
    official({ 10040: '2026-06-30', 20040: '6', 30010: '2025-12-31', 30020: '120' }),
    official({ 10040: '2026-09-30', 20040: '8', 30010: '2024-12-31', 30020: '150' }),
  );
  expect(eet.values).toMatchObject({ 20040: '8', 30010: '2025-12-31', 30020: '120' });
});
