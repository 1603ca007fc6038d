import { expect, expectAccessible, submit, test } from './fixtures';
import { cell, confirm, fromMenu, row } from './fund-pages';
import { button, panel } from './hub-page';

const [A, B, C] = ['LU9000000018', 'IE9000000021', 'LU9000000026'];
const LEI = '999900MARRAMBAY00176';
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test('conflicts are settled; a fee changes from a date; a range is kept in step', async ({ page, firm }) => {
  async function upload(name: string, text: string, sender: string) {
    const multipart = { files: { name, mimeType: 'text/csv', buffer: Buffer.from(text) }, sender };
    await expect(
      await page.request.post('/api/multi-file-upload/detect', { headers: firm.headers, multipart }),
    ).toBeOK();
  }
  const header = 'OFST020000,OFST020060,OFST010030,OFST010410,OFST452200,OFST452220,OFST062030,OFST060000';
  const rows = [
    `${A},Larch Bond A,${LEI},EUR,0.015,${inDays(-90)},XLON,LRCH LN`,
    `${A},Larch Bond A,${LEI},EUR,0.015,${inDays(-90)},XETR,LRCH GY`,
    `${B},Larch Bond B,${LEI},USD,0.009,${inDays(-90)},,`,
  ];
  await upload('static.csv', [header, ...rows].join('\n'), 'Administrator');
  await upload('list.csv', `ISIN,Ongoing charges\n${A},1.6%\n${B},1%\n`, 'Sales');

  await page.goto(`/funds/${A}`);
  await expect(panel(page, 'Dates')).toContainText(`Ongoing charges${inDays(-90)}`);
  await page.getByRole('link', { name: 'Settle conflicts' }).click();
  await expect(row(page, A)).toContainText(`1.5%KeepDated ${inDays(-90)} · Administrator`);
  await button(page, `Remove the filter ${A}`).click();
  await expect(button(page, 'Take all 2 offered')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Rank senders').click();
  await page.getByRole('combobox', { name: 'Add a sender' }).click();
  await page.getByRole('option', { name: 'Administrator' }).click();
  await confirm(page, 'Save');
  await button(page, 'Keep all 2').click();
  await confirm(page, 'Keep these values');
  await expect(page.getByText('No open conflicts')).toBeVisible();

  await page.goto(`/funds/${A}`);
  const charges = cell(page, 'Ongoing Charges');
  await charges.getByRole('button', { name: /^Edit/ }).click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('radio', { name: 'A change from a date' }).check();
  await submit(editor, 'Save', { 'Ongoing Charges': '1.2', 'Effective from': inDays(20) });
  await expect(panel(page, 'Dates')).toContainText(
    `Pending from ${inDays(20)}Ongoing chargesOngoing Charges: 1.5% → 1.2%`,
  );
  await page.getByText('XETR', { exact: true }).click();
  await expect(cell(page, 'Bloomberg Code Of Listing')).toContainText('LRCH GY');
  await expectAccessible(page);
  await charges.getByRole('button', { name: /^History/ }).click();
  await expect(page.getByRole('img', { name: `1.5% from ${inDays(-90)}, 1.2% from ${inDays(20)}` })).toBeVisible();
  await page.keyboard.press('Escape');

  await expect(cell(page, 'Fund Currency')).toContainText(`USD for ${B}`);
  await button(page, 'Apply Fund Currency to the whole fund').click();
  await confirm(page, 'Apply');
  await expect(cell(page, 'Fund Currency')).not.toContainText('USD');
  await fromMenu(button(page, 'More actions'), 'Add a share class like this one');
  for (const [name, value] of Object.entries({ ISIN: C, Name: 'Larch Bond C', Currency: 'CHF' }))
    await page.getByRole('dialog').getByRole('textbox', { name }).fill(value);
  await confirm(page, 'Add');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Larch Bond C');

  await page.goto('/funds');
  for (const isin of [A, C]) await row(page, isin).getByRole('checkbox').check();
  await button(page, 'Replace in names').click();
  await page.getByLabel('Find').fill('Bond');
  await page.getByLabel('Replace with').fill('Credit');
  await expect(page.getByRole('table', { name: 'Preview' })).toContainText('Larch Bond CLarch Credit C');
  await confirm(page, 'Change 2 names');
  await expect(row(page, A)).toContainText('Larch Credit A');
});
