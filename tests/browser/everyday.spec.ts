import { expect, expectAccessible, submit, test } from './fixtures';
import { cell, confirm, FIRST, fromMenu, funds, LIST, NO_TRANSACTION_COSTS, row, upload } from './fund-pages';
import { button, panel } from './hub-page';

test('the list is sorted, filtered and saved by any field, and a fund opens at what holds it back', async ({
  page,
  firm,
}) => {
  await upload(page, firm, LIST, 'emt.csv');
  await page.goto('/funds');
  await expect(row(page, FIRST)).toContainText('1.45%');
  await expect(row(page, NO_TRANSACTION_COSTS).getByTitle('EMT: has data, with gaps or faults')).toHaveText('Missing');
  await expect(row(page, FIRST).getByTitle('EPT: no data yet')).toHaveText('Missing');

  await button(page, 'Columns').click();
  await page.getByRole('combobox', { name: 'Any field' }).fill('07130');
  await page.getByRole('option').first().click();
  await button(page, 'Done').click();
  await button(page, 'Transaction Costs Ex Ante').click();
  await expect(page).toHaveURL(/sort=emt_data\./);
  await button(page, 'Filter by Transaction Costs Ex Ante').click();
  await page.getByRole('checkbox', { name: 'No value' }).check();
  await button(page, 'Apply').click();
  await expect(funds(page)).toHaveCount(2);
  await button(page, 'Add a filter').click();
  await button(page.getByRole('group', { name: 'Filter by' }), 'Data as of').click();
  await submit(page, 'Apply', { From: 'soon' });
  await expect(page.getByRole('alert').filter({ hasText: 'Data as of' })).toBeVisible();
  await expectAccessible(page);
  await submit(page, 'Apply', { From: '2000-01-01' });
  await expect(funds(page)).toHaveText([NO_TRANSACTION_COSTS]);
  await fromMenu(button(page, 'Saved selections'), 'Save this selection');
  await expect(page.getByText('It has 1 ISIN now')).toBeVisible();
  await submit(page, 'Save the selection', { 'Name of the selection': 'To chase' });
  await button(page, 'Clear filters').click();
  await expect(funds(page)).toHaveCount(10);
  await fromMenu(button(page, 'Saved selections'), 'To chase');
  await page.getByLabel(`Select ${NO_TRANSACTION_COSTS}`).check();

  await page.getByRole('link', { name: NO_TRANSACTION_COSTS }).click();
  await expect(cell(page, 'Ongoing Charges')).toContainText(/fund-list\.csv\d{4}-\d\d-\d\d/);
  await button(panel(page, 'Summary'), 'Transaction Costs Ex Ante').click();
  await expect(cell(page, 'Transaction Costs Ex Ante')).toBeInViewport();
  await expect(cell(page, 'Investor Type Retail')).toHaveCount(0);
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByText('1 selected')).toBeVisible();
  await expect(funds(page)).toHaveText([NO_TRANSACTION_COSTS]);
});

test('what a dialog shows is saved, and a colleague’s change is named', async ({ page, firm }) => {
  await upload(page, firm, LIST);
  const colleague = async (method: 'post' | 'put', path: string, data: object) =>
    expect(await page.request[method](path, { headers: firm.headers, data })).toBeOK();
  const open = page.getByRole('dialog');
  await page.goto(`/funds/${FIRST}`);
  await page.getByRole('button', { name: 'Edit Ongoing Charges of' }).click();
  await submit(open, 'Save', { 'Ongoing Charges': '45' });
  await expect(button(page, 'Confirm value')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(cell(page, 'Ongoing Charges')).toContainText('1.45%');

  await page.getByRole('tab', { name: 'EMT' }).click();
  await button(page, 'Complete the EMT').click();
  await open.getByRole('textbox', { name: 'Gross Ongoing Costs' }).fill('0.5');
  await open.getByRole('checkbox', { name: 'Gross Ongoing Costs' }).check();
  await expect(open.getByText('Your answer is used')).toBeVisible();
  await open.getByRole('textbox', { name: 'Incidental Costs Ex Ante' }).fill('0.1');
  for (const [field, value] of Object.entries({ '07140': '0.2%', '00006': 'N' }))
    await colleague('post', '/api/data/update-field', { data_type: 'emt_data', isin: FIRST, field, value });
  const save = button(open, 'Save');
  await save.click();
  await expect(open.getByRole('alert')).toContainText(/Target Market is now N.*Costs Ex Ante is now 0\.2%/);
  await expect(open.getByRole('checkbox', { name: 'Target market' })).not.toBeChecked();
  await expect(open.getByText('not used: there is a value already')).toBeVisible();
  await save.click();
  await expect(open).toHaveCount(0);
  await page.getByLabel('Search all fields').fill('costs');
  await expect(cell(page, 'Gross Ongoing Costs')).toContainText('0.5%');
  await expect(cell(page, 'Incidental Costs Ex Ante')).toContainText('0.2%');

  await fromMenu(button(page, 'More actions'), 'Mark as closed');
  await colleague('put', `/api/funds/${FIRST}/closure`, { closed_from: '2040-01-31' });
  await submit(open, 'Mark as closed', { 'Closed from': '2041-01-31' });
  await expect(open.getByRole('alert')).toContainText('closed from 2040-01-31');

  await page.goto('/funds');
  await button(page, 'Firm defaults').click();
  await button(page, 'Manufacturer Name · EPT').click();
  const rows = [{ data_type: 'emt_data', field: 'manufacturer_name', value: 'Elm' }];
  await colleague('put', '/api/defaults', { rows });
  await submit(open, 'Save', { 'Manufacturer Name · EPT': 'Larch' });
  await expect(open.getByRole('alert')).toContainText('is now Elm');
  await expect(open.getByLabel('Manufacturer Name · EMT', { exact: true })).toHaveValue('Elm');
  await confirm(page, 'Save');
});

test('the EET is listed once one has been started', async ({ page, firm }) => {
  await upload(page, firm, LIST);
  await page.goto('/funds');
  await page.getByLabel(`Select ${FIRST}`).check();
  await expect(page.getByRole('columnheader', { name: 'EET' })).toBeHidden();
  await button(page, 'Start an EET').click();
  await button(page, 'Start the EET').click();
  await expect(row(page, FIRST).getByTitle('EET: has data, with gaps or faults')).toBeVisible();
  await page.goto(`/funds/${FIRST}?tab=eet`);
  await button(page, 'Complete the EET').click();
  await expect(page.getByRole('dialog')).toContainText('SFDR Product Type');
  await expect(page.getByRole('dialog')).not.toContainText('Choose at least one section');
});
