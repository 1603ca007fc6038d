import { readFileSync } from 'node:fs';
import { read, utils, write } from 'xlsx';
import { expect, expectAccessible, newColleague, signIn, submit, test } from './fixtures';
import {
  cell,
  confirm,
  DROPPED,
  FIRST,
  fromMenu,
  LIST,
  NEW,
  NEXT_LIST,
  NO_TRANSACTION_COSTS,
  row,
  upload,
} from './fund-pages';
import { button, csv, downloaded, panel, transform } from './hub-page';

test('a second month shows its changes; a value is traced and restored; the import is undone, run again and erased', async ({
  page,
  firm,
  request,
}) => {
  await upload(page, firm, LIST, NEXT_LIST);
  await page.goto('/imports');
  const second = row(page, NEXT_LIST);
  const more = button(page, `More for ${NEXT_LIST}`);
  await button(second, 'Add sender').click();
  await page.getByRole('combobox', { name: 'Sender' }).fill('Fund accounting');
  await confirm(page, 'Save');
  await expect(panel(page, 'Senders')).toContainText('Fund accountingLast delivered');
  await expectAccessible(page);
  await more.click();
  const original = await downloaded(page.getByRole('menuitem', { name: 'Download the original' }));
  expect(original.content).toEqual(readFileSync(`samples/${NEXT_LIST}`));

  await button(second, 'Changes').click();
  await expect(panel(page, `${FIRST} in Static Data`)).toContainText('1.45% → 1.35%');
  await expect(panel(page, `${NEW} in Static Data`)).toContainText('Added');
  await expect(page.getByRole('alert', { name: '1 ISIN missing since the last file' })).toContainText(DROPPED);
  await expectAccessible(page);

  await panel(page, `${FIRST} in Static Data`).getByRole('link').click();
  await expect(cell(page, 'Ongoing Charges')).toContainText('1.35%');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'History of Ongoing Charges:' }).click();
  const entries = page.getByRole('dialog').getByRole('listitem');
  await expect(entries).toContainText([
    /1\.35%Current.*next-month\.csvCellI4.*1,35/,
    /1\.45%.*fund-list\.csvCellI4.*1,45/,
  ]);
  await expectAccessible(page);
  await button(entries.last(), 'Restore').click();
  await expect(entries.first()).toContainText(/1\.45%CurrentEdited by .*Restored from fund-list\.csv/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'History of Ongoing Charges: Edited' })).toBeFocused();
  await page.getByRole('button', { name: 'Edit Ongoing Charges of' }).click();
  await submit(page.getByRole('dialog'), 'Save', { 'Ongoing Charges': '1.4' });
  await expect(cell(page, 'Ongoing Charges')).toContainText('1.4%');

  await page.goto('/imports');
  await fromMenu(more, 'Undo');
  await confirm(page, 'Undo import');
  await expect(second).toContainText('Undone');
  await page.goto(`/funds/${NEW}`);
  await expect(page.getByRole('heading', { name: 'ISIN not found' })).toBeVisible();
  await page.goto(`/funds/${FIRST}`);
  await expect(cell(page, 'Management Fee Applied')).toContainText('1.2%');
  await expect(cell(page, 'Ongoing Charges')).toContainText('1.4%');

  await page.goto('/imports');
  await fromMenu(more, 'Run again');
  await confirm(page, 'Run again');
  await expect(second).toContainText('Applied');
  await fromMenu(more, 'Erase for good');
  await confirm(page, 'Erase for good');
  await expect(second).toHaveCount(0);

  await page.context().clearCookies();
  await signIn(page, await newColleague(request, firm));
  await page.goto('/imports');
  await button(page, `More for ${LIST}`).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Download the original', 'Run again', 'Undo']);
});

test('a request sheet, filled in and uploaded, closes its gap', async ({ page, firm }) => {
  await upload(page, firm, 'emt.csv');
  await page.goto('/gaps');
  const gaps = panel(page, 'Gaps in EMT');
  await expect(gaps).toContainText('2 fields, 2 ISINs held back');
  await gaps.getByRole('checkbox', { name: '07130' }).check();
  await expectAccessible(page);

  const book = read((await downloaded(button(page, 'Request sheet for 1 field'))).content);
  const asked = utils.sheet_to_json<string[]>(book.Sheets.Request, { header: 1 });
  expect(asked.slice(3).map(([isin]) => isin)).toEqual([NO_TRANSACTION_COSTS]);
  utils.sheet_add_aoa(book.Sheets.Request, [['0.12%']], { origin: 'C4' });
  await transform(page, [{ ...csv('returned.xlsx'), buffer: write(book, { type: 'buffer', bookType: 'xlsx' }) }]);

  await page.goto('/gaps');
  await expect(gaps).toContainText('1 field, 1 ISIN held back');
  await page.goto(`/funds/${NO_TRANSACTION_COSTS}`);
  await expect(page.getByRole('tab', { name: 'EMT Ready', selected: true })).toBeVisible();
  await button(page, 'Expand all').click();
  await expect(page.getByRole('listitem').filter({ hasText: '07130' })).toContainText('0.12%');
});

test('saved mappings are listed, searched and deleted', async ({ page, firm }) => {
  for (const [original_field, mapped_field] of [
    ['Cluster', 'fund_group_name'],
    ['Desk', null],
  ]) {
    const data = { data_type: 'static_data', original_field, mapped_field };
    await expect(await page.request.post('/api/mappings/update', { headers: firm.headers, data })).toBeOK();
  }
  await page.goto('/mappings');
  await expect(row(page, 'Desk')).toContainText('No field');
  await expectAccessible(page);
  await page.getByLabel('Search header or field').fill('group name');
  await expect(row(page, 'Desk')).toHaveCount(0);
  await button(page, 'Delete the mapping of Cluster').click();
  await confirm(page, 'Delete');
  await page.reload();
  await expect(row(page, 'Desk')).toBeVisible();
  await expect(row(page, 'Cluster')).toHaveCount(0);
});
