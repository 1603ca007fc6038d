import iconv from 'iconv-lite';
import { read, utils } from 'xlsx';
import { expect, test } from './fixtures';
import { button, choose, dialog, downloaded, EQUITY, statuses, transform } from './hub-page';

const FOUR_DOUBTS = `isin,fund_name,fund_domicile,fund_currency,fund_group_name,launch_date,share_class_launch_date,OFST452200,OFST452000
${EQUITY},Larch Global Equity,LU,EUR,Larch,03/04/2020,05/06/2020,0.35,0.3`;

const rowsIn = ({ content }: { content: Buffer }) => utils.sheet_to_json(Object.values(read(content).Sheets)[0]);

test('a dropped file gives an Excel report, and once its doubts are accepted an Excel export', async ({
  page,
  firm: _signedIn,
}) => {
  await page.goto('/upload');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.csv', { type: 'text/csv' }));
    return transfer;
  }, FOUR_DOUBTS);
  await page.getByText('Drag and drop files here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Pending')).toBeVisible();
  await button(page, 'Transform Data').click();

  await button(page, 'View Audit').click();
  const audit = dialog(page, 'Audit');
  const report = await downloaded(button(audit, 'Download Excel report'));
  expect(rowsIn(report)).toMatchObject([{ launch_date: '03/04/2020', Findings: expect.stringContaining('WARNING') }]);
  await button(audit, 'Show 1 more question').click();
  await button(audit, 'Accept all 4 as read').click();
  await expect(audit).toContainText('1 of 1 ISIN');
  await page.keyboard.press('Escape');
  await expect(statuses(page, EQUITY).first()).toHaveText('Ready');

  await choose(page, 'Export Format', 'Openfunds v2.1');
  await choose(page, 'File Format', 'Excel XLSX');
  const file = await downloaded(button(page, 'Export Data'));
  expect([file.name, rowsIn(file)]).toMatchObject([
    'openfunds_export.xlsx',
    [{ OFST020000: 'ISIN' }, { OFST020000: EQUITY, OFST452200: 0.35 }],
  ]);
});

test('one click reads a file in another encoding', async ({ page, firm: _signedIn }) => {
  const buffer = iconv.encode(`ISIN;Fund name\n${EQUITY};Bříza smíšený\n`, 'windows-1250');
  const result = await transform(page, [{ name: 'czech.csv', mimeType: 'text/csv', buffer }]);
  await expect(result).toContainText('which is a guess');
  await result.getByRole('button', { name: 'Bříza, smíšený Central European (windows-1250)' }).click();
  await expect(result).toContainText('It was read as windows-1250, as chosen');
  await expect(page.getByRole('row', { name: EQUITY })).toContainText('Bříza smíšený');
});
