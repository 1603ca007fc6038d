import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '@/lib/read/limits';
import { readPdf } from '@/lib/read/pdf/read-pdf';
import { Refusal } from '@/lib/read/refusal';
import { ISIN, writeKid } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { rowsOf } from './read-paper';

const refusalOf = async (paper: Paper) => readPdf(await paper.save()).catch((error) => error);

describe('a PDF is refused by name', () => {
  it('when it is a scan, even with a scanner’s stamp', async () => {
    const paper = await Paper.blank();
    paper.newPage().drawRectangle({ x: 40, y: 40, width: 500, height: 700 });
    paper.put('Scanned 2026-03-03', 40, 820);
    expect(await refusalOf(paper)).toMatchObject({ kind: 'no_text', message: expect.stringMatching(/scan/) });
  });

  it('when its fonts decode to nonsense', async () => {
    const paper = await Paper.blank();
    const shifted = KID_TEXTS.eng.transaction[1].replace(/[a-z]/g, (it) => String.fromCharCode(it.charCodeAt(0) - 41));
    paper.paragraph(shifted);
    expect(await refusalOf(paper)).toMatchObject({ kind: 'no_text', message: expect.stringMatching(/^The fonts/) });
  });

  it('when it needs a password', async () => {
    const paper = await writeKid();
    paper.pdf.encrypt({ userPassword: 'open sesame', ownerPassword: 'owner' });
    expect(await refusalOf(paper)).toMatchObject({ kind: 'password', message: expect.stringMatching(/password/) });
  });

  it('when it is cut short', async () => {
    const bytes = await (await writeKid()).save();
    await expect(readPdf(bytes.slice(0, 600))).rejects.toMatchObject({ kind: 'damaged' });
  });

  it('when it has too many pages', async () => {
    const paper = await Paper.blank();
    for (let page = 0; page <= LIMITS.pdfPages; page++) paper.newPage();
    expect(await refusalOf(paper)).toMatchObject({ kind: 'over_limit', message: expect.stringMatching(/501 pages/) });
  });

  it('when it names no ISIN', async () => {
    const paper = await Paper.blank();
    paper.paragraph(KID_TEXTS.eng.objective[1]);
    expect(await refusalOf(paper)).toMatchObject({ kind: 'no_isin_column' });
  });

  it('when a KID has a mistyped ISIN, rather than given to another class that it mentions', async () => {
    const refusal = await refusalOf(await writeKid({ isin: 'LU9200001015' }));
    expect(refusal).toMatchObject({ kind: 'no_isin_column', message: expect.stringMatching(/^This KID/) });
  });
});

it('reads an encrypted file that opens without a password', async () => {
  const paper = await writeKid();
  paper.pdf.encrypt({ ownerPassword: 'owner', permissions: { modifying: false } });
  const bytes = await paper.save();
  expect(Buffer.from(bytes).includes('/Encrypt')).toBe(true);
  const [row] = await rowsOf((await readPdf(bytes)).tables[0]);
  expect(row.cells).toEqual(expect.arrayContaining([ISIN, '1.45%']));
});

it('leaves the caller’s bytes as they were', async () => {
  const bytes = await (await writeKid()).save();
  const copy = bytes.slice();
  await readPdf(bytes);
  expect(bytes).toEqual(copy);
});

const readsOrRefuses = async (bytes: Uint8Array) => {
  const outcome = await readPdf(bytes).catch((error) => error);
  expect(outcome instanceof Refusal || outcome.tables?.length > 0, String(outcome)).toBe(true);
};

it('reads or refuses a file with bytes changed at random', async () => {
  const original = await (await writeKid()).pdf.save({ useObjectStreams: false });
  const change = fc.tuple(fc.nat(original.length - 1), fc.nat(255));
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 12 }), (changes) => {
    const bytes = original.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    return readsOrRefuses(bytes);
  });
  await fc.assert(property, { seed: 7, numRuns: 80 });
}, 60_000);

it('reads or refuses a page with a document’s words thrown about', async () => {
  const words = [
    ...Object.values(KID_TEXTS.eng).flat(),
    ISIN,
    'ISIN',
    'LU9200001022',
    '1.5%',
    'EUR 10,000',
    '__proto__:',
  ];
  const piece = fc.record({ text: fc.constantFrom(...words), column: fc.nat(4), line: fc.nat(25), size: fc.nat(12) });
  const property = fc.asyncProperty(fc.array(piece, { minLength: 5, maxLength: 90, size: 'max' }), async (pieces) => {
    const paper = await Paper.blank();
    for (const { text, column, line, size } of pieces) paper.put(text, 40 + 100 * column, 50 + 9 * line, { size });
    return readsOrRefuses(await paper.save());
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
}, 60_000);
