import { utimesSync, writeFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures';
import { BOND, button, csv, dialog, EQUITY, exportedOpenfunds, panel, sample, transform } from './hub-page';

const FEES = csv(
  'fees.csv',
  'isin,fund_name,fund_domicile,fund_currency,launch_date,fund_group_name,Ongoing Charges,zq1',
  `${EQUITY},Larch Global Equity,LU,EUR,2015-03-16,Larch,1.52%,1.10%`,
  `${BOND},Larch Euro Bond,LU,CHF,2016-06-30,Larch,0.64%,0.50%`,
);

test('re-mapping names the column that loses its field, gives the field back, and moves an edit along', async ({
  page,
  firm,
}) => {
  await button(await transform(page, [FEES]), 'View Audit').click();
  await page.getByRole('tab', { name: 'Schema Mapping' }).click();
  const mapping = dialog(page, 'Edit Mapping');
  const choose = async (code: string) => {
    await button(page, 'Edit the mapping of zq1').click();
    await mapping.getByRole('combobox', { name: 'Mapped to field' }).fill(code);
    await page.getByRole('option', { name: code }).first().click();
  };
  const edit = async (isin: string, value: string) => {
    const data = { data_type: 'static_data', isin, field: 'OFST452200', value };
    await expect(await page.request.post('/api/data/update-field', { headers: firm.headers, data })).toBeOK();
  };

  await choose('OFST452200');
  await expect(mapping).toContainText('“Ongoing Charges” fills Ongoing Charges now, and will lose it');
  await button(mapping, 'Save').click();
  await expect(mapping).toBeHidden();

  await edit(EQUITY, '1.15%');
  await choose('OFST452000');
  await expect(mapping).toContainText('“Ongoing Charges” gets Ongoing Charges back');
  await expect(button(mapping, 'Save')).toBeDisabled();
  await mapping.getByRole('radio', { name: 'Move to the new field' }).check();
  await expectAccessible(page);
  await edit(BOND, '0.55%');
  await button(mapping, 'Save').click();
  await expect(mapping.getByRole('alert')).toContainText(`0.55% for ${BOND}`);
  await expect(mapping).toContainText('This column has 2 edits');
  await button(mapping, 'Save').click();
  await expect(mapping).toBeHidden();

  await page.goto('/upload');
  expect(await exportedOpenfunds(page)).toMatchObject([
    { OFST452200: '0.0152', OFST452000: '0.0115' },
    { OFST452200: '0.0064', OFST452000: '0.0055' },
  ]);
});

test("a KID's disagreement with the EPT is settled where it is reported", async ({ page, firm: _ }) => {
  const result = await transform(page, [sample('samples/ept.xlsx'), sample('samples/kid.pdf')]);
  await button(result, 'Review kid.pdf').click();
  const issue = page.getByRole('button', { name: /the KID says 5, but your EPT says 4/ });
  await issue.click();
  await expect(button(page, 'Take your EPT’s 4')).toBeVisible();
  await button(page, 'Take the KID’s 5').click();
  await expect(issue).toBeHidden();
  await page.goto('/funds/LU9200001022');
  await expect(page.getByRole('tab', { name: /^EPT/ })).toBeVisible();
  await expect(page.getByText('the KID says')).toHaveCount(0);
});

test('a file that changed on disk after it was chosen is named', async ({ page, firm: _ }, testInfo) => {
  const path = testInfo.outputPath('fees.csv');
  writeFileSync(path, FEES.buffer);
  utimesSync(path, 1e9, 1e9);
  await page.goto('/upload');
  await page.getByLabel('Choose files').setInputFiles(path);
  await expect(page.getByText('Pending')).toBeVisible();
  writeFileSync(path, FEES.buffer.toString().replace('1.52%', '1.5%'));
  await button(page, 'Transform Data').click();
  await expect(page.getByText('on your disk since you chose it: fees.csv')).toBeVisible();

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('browse').click()]);
  await chooser.setFiles(path);
  await expect(page.getByText('Pending')).toBeVisible();
  await button(page, 'Transform Data').click();
  await expect(panel(page, 'Ingestion Complete')).toBeVisible();
});
