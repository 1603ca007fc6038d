import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { writeKid } from '../pdf/kid';
import { expect, expectAccessible, test } from './fixtures';
import { button, dialog, sample, transform } from './hub-page';

test.beforeEach(({ firm }) => firm);

test('a ZIP of KIDs is one table, whose disagreements are settled in place, and is undone as one', async ({ page }) => {
  await transform(page, [sample('samples/ept.xlsx')]);
  const files = {
    'known.pdf': readFileSync('samples/kid.pdf'),
    'new.pdf': await (await writeKid({ isin: 'LU9000000018' })).save(),
    'torn.pdf': strToU8('%PDF-1.7 and no more'),
  };
  const result = await transform(page, [
    { name: 'kids.zip', mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) },
  ]);
  await expect(result).toContainText('2 PDFs saved · 1 not saved · 1 ISIN in disagreement');
  await expect(result.getByRole('row', { name: /torn/ })).toContainText('damaged');
  await expect(result.getByRole('button', { name: /^Open page/ })).toBeVisible();
  await expectAccessible(page);
  await result.getByRole('button', { name: /^Take the KID’s/ }).click();
  await expect(result).toContainText('0 ISINs in disagreement');

  await button(result, 'Convert…').click();
  const offer = dialog(page, 'Convert the scenarios?');
  await expect(offer).toContainText('(1 + 5.7%) ÷ (1 − 3%)^(1/5) − 1 = 6.35%');
  await expect(button(offer, 'Convert')).toBeDisabled();
  await offer.getByLabel('LU9000000018').check();
  await button(offer, 'Convert').click();
  await expect(offer).toBeHidden();

  await button(result, 'Undo all').click();
  await button(dialog(page, 'Undo this upload?'), 'Undo all').click();
  await expect(result).toContainText('0 PDFs saved · 1 not saved · 2 undone');
});
