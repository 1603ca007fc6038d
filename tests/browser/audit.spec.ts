import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import {
  BOND,
  button,
  choose,
  csv,
  dialog,
  downloaded,
  EQUITY,
  exportedOpenfunds,
  panel,
  READY_LIST,
  sample,
  statuses,
  transform,
} from './hub-page';

test.beforeEach(({ firm }) => firm);

async function openAudit(page: Page, files: ReturnType<typeof csv>[], tab = 'Quality Overview') {
  await button(await transform(page, files), 'View Audit').click();
  await openTab(page, tab);
  return dialog(page, 'Audit');
}

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('the untidy sample goes from Missing to Ready in the dialog, by a re-mapping, a rescale and a cell edit', async ({
  page,
}) => {
  const audit = await openAudit(page, [sample('samples/fund-list.csv')]);
  await expect(audit).toContainText(/(?<!\d)0 of 10 ISINs Ready/);
  await expect(audit.getByRole('group', { name: 'Timeliness' })).toContainText('Not available');
  await expectAccessible(page);

  await openTab(page, 'Schema Mapping');
  await button(audit, 'Edit the mapping of Cluster').click();
  const mapping = dialog(page, 'Edit Mapping');
  await mapping.getByRole('combobox', { name: 'Mapped to field' }).fill('OFST001000');
  await page.getByRole('option', { name: 'Fund Group Name' }).click();
  await expectAccessible(page);
  await button(mapping, 'Save').click();
  await expect(mapping).toBeHidden();
  await expect(audit.getByRole('row', { name: 'Cluster' })).toContainText('Fund Group NameSet by a user');
  await expectAccessible(page);

  await openTab(page, 'Quality Overview');
  await button(audit, 'Fix Issues').click();
  const fixes = dialog(page, 'Fix Issues');
  await fixes.getByRole('checkbox', { name: /fractions/ }).check();
  await expectAccessible(page);
  await button(fixes, 'Apply 1 fix').click();
  await expect(audit).toContainText('9 of 10 ISINs Ready');

  await panel(audit, 'Issues')
    .getByRole('button', { name: /31\.06\.2016/ })
    .click();
  await button(audit, 'Show the row').click();
  await audit.getByRole('button', { name: /^Edit .*: 31\.06\.2016$/ }).click();
  await page.getByRole('textbox', { name: /Launch Date/ }).fill('2016-06-30');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(audit).toContainText('No row has this issue any more');

  await button(audit, 'Close').click();
  await expect(panel(page, 'Ingestion Complete')).toContainText('10 of 10 ISINs Ready');
  await expect(statuses(page, BOND).first()).toHaveText('Ready');
  const rows = await exportedOpenfunds(page);
  expect(rows).toHaveLength(10);
  expect(rows.find((row) => row.OFST020000 === BOND)).toMatchObject({
    OFST001000: 'Marram Bay',
    OFST020560: '2016-06-30',
    OFST452200: '0.0089',
  });
  expect(rows[0]?.OFST451440).toBe('0.02');
});

test('a file without a recognised ISIN column is saved once the user points at it', async ({ page }) => {
  const list = csv('codes.csv', 'Fund Name,Index ISIN', `Larch Global Equity,${EQUITY}`, `Larch Euro Bond,${BOND}`);
  const result = await transform(page, [list], 'Ingestion Failed');
  await expect(result).toContainText('Ingestion failed. No rows were saved to the database.');
  await button(result, 'Point at the ISIN column').click();
  await expect(page.getByRole('tab', { name: 'Schema Mapping' })).toHaveAttribute('aria-selected', 'true');
  await choose(page, 'Which column holds the ISIN?', /^Index ISIN/);
  await button(page, 'Use this column').click();
  await expect(page.getByText('No ISIN column was recognised', { exact: true })).toBeHidden();

  await button(dialog(page, 'Audit'), 'Close').click();
  await expect(panel(page, 'Ingestion Complete').getByRole('link')).toHaveText([EQUITY, BOND]);
  await expect(panel(page, 'Export Coverage')).toContainText('Larch Euro Bond');
});

test('a rate is typed as a percentage, an implausible one asks first, and a gap is filled from its finding', async ({
  page,
}) => {
  const list = csv(
    'fees.csv',
    'isin,fund_name,fund_domicile,fund_currency,OFST452200',
    `${EQUITY},Larch Global Equity,LU,EUR,0.0125`,
  );
  const audit = await openAudit(page, [list], 'Data Preview');
  await audit.getByRole('button', { name: /^Edit Ongoing Charges/ }).click();
  const rate = page.getByRole('textbox', { name: 'Ongoing Charges' });
  await expect(rate).toHaveValue('1.25');
  await rate.fill('much');
  await rate.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'much' })).toBeVisible();
  await rate.fill('35');
  await rate.press('Enter');
  await expect(button(page, 'Confirm value')).toBeVisible();
  await rate.fill('0.35');
  await rate.press('Enter');
  await expect(audit.getByRole('button', { name: /^Edit Ongoing Charges/ })).toHaveText('0.35%Edited');

  await audit.getByRole('switch', { name: 'Only rows with findings' }).check();
  await audit.getByRole('button', { name: /^Edit Fund Group Name/ }).click();
  await page.getByRole('textbox', { name: 'Fund Group Name' }).fill('Larch');
  await page.keyboard.press('Enter');
  await expect(audit).toContainText('No row has an error or a warning');
  await button(audit, 'Close').click();
  expect(await exportedOpenfunds(page)).toMatchObject([{ OFST452200: '0.0035', OFST001000: 'Larch' }]);
});

test('an edit does not overwrite what a colleague changed in the meantime', async ({ page, request, firm }) => {
  const audit = await openAudit(page, [READY_LIST], 'Data Preview');
  const cell = audit.getByRole('button', { name: `Edit Fund Group Name of ${EQUITY}` });
  await cell.click();
  const data = { data_type: 'static_data', isin: EQUITY, field: 'fund_group_name', value: 'Theirs' };
  await expect(await request.post('/api/data/update-field', { headers: firm.headers, data })).toBeOK();
  await page.getByRole('textbox', { name: 'Fund Group Name' }).fill('Mine');
  await page.keyboard.press('Enter');
  await expect(page.getByText('was changed in the meantime')).toBeVisible();
  await button(page, 'Show the current value').click();
  await expect(cell).toContainText('Theirs');
});

test('the audit switches between files, pages a wide one, rematches and gives its report', async ({ page }) => {
  const audit = await openAudit(page, [READY_LIST, sample('samples/emt.csv')]);
  await choose(audit, 'File', 'emt.csv');
  await expect(audit).toContainText('7 of 9 ISINs Ready in EMT');
  const report = await downloaded(button(audit, 'Download JSON report'));
  expect(report.content.toString()).toContain('LU9200001048');

  await openTab(page, 'Data Preview');
  await expect(audit).toContainText(/1–25 of \d+ columns/);
  await audit.getByRole('searchbox', { name: 'Find a column' }).fill('07100');
  await expect(audit.getByRole('row', { name: 'LU9200001071' })).toContainText('0.4949%Held');
  await audit.getByText('Original Only').click();
  await expect(audit.getByRole('row', { name: 'LU9200001071' })).toContainText(/0\.49$/);

  await button(audit, 'Field Mappings').click();
  await expect(dialog(page, 'Field Mappings')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Field Mappings')).toBeHidden();

  await openTab(page, 'Schema Mapping');
  await button(audit, 'Auto-Map with AI').click();
  await expect(audit).toContainText('No model is connected, so only the built-in matcher ran.');
  await page.keyboard.press('Escape');
  await expect(audit).toBeHidden();
});

test('the mapping dialog sets a scale, translates a list value and fills a further field', async ({ page }) => {
  const list = csv(
    'house.csv',
    'isin,fund_name,fund_domicile,fund_currency,fund_group_name,Distribution Policy,Ongoing Charges (%),Scribbles',
    `${EQUITY},Larch Global Equity,LU,EUR,Larch,Type Q,2,none yet`,
  );
  const audit = await openAudit(page, [list], 'Schema Mapping');
  const mapping = dialog(page, 'Edit Mapping');
  const edit = (column: string) => button(audit, `Edit the mapping of ${column}`).click();
  const save = async () => {
    await button(mapping, 'Save').click();
    await expect(mapping).toBeHidden();
  };
  const pickField = async (label: string, code: string) => {
    await mapping.getByRole('combobox', { name: label }).fill(code);
    await page.getByRole('option', { name: code }).click();
  };

  await edit('Ongoing Charges (%)');
  await choose(mapping, 'Scale', /^Basis points/);
  await mapping.getByLabel('Confidence').fill('0.6');
  await save();
  await expect(button(audit, 'Edit the mapping of Ongoing Charges (%)')).toBeFocused();

  await edit('Distribution Policy');
  await pickField('Mapped to field', 'OFST020400');
  await button(mapping, 'Add a translation').click();
  await mapping.getByRole('combobox', { name: 'The file says' }).fill('Type Q');
  await page.keyboard.press('Tab');
  await choose(mapping, 'It means', 'distributing');
  await save();

  await edit('fund_currency');
  await button(mapping, 'Add a further field').click();
  await pickField('Also fill', 'OFST020540');
  await save();

  await expect(audit.getByRole('group', { name: 'Low confidence' })).toContainText('1');
  await audit.getByRole('switch', { name: 'Show Low Confidence' }).uncheck();
  await audit.getByRole('switch', { name: 'Show Unmapped' }).uncheck();
  await expect(audit).toContainText('1–6 of 6 columns');
  await button(audit, 'Close').click();
  expect(await exportedOpenfunds(page)).toMatchObject([
    { OFST452200: '0.0002', OFST020400: 'distributing', OFST010410: 'EUR', OFST020540: 'EUR' },
  ]);
});

test('a suggestion chip maps its column, and a tick confirms a mapping as it is', async ({ page }) => {
  const list = csv('names.csv', 'ISIN,Fund Name,Ccy', `${EQUITY},Larch Global Equity A EUR Acc,EUR`);
  const audit = await openAudit(page, [list], 'Schema Mapping');
  const name = audit.getByRole('row', { name: /^Fund Name/ });
  await name.getByRole('button', { name: /^Full Share Class Name \d+%$/ }).click();
  await expect(name).toContainText('Set by a userfull_share_class_name');
  await button(audit, 'Confirm the mapping of Ccy').click();
  await expect(audit.getByRole('row', { name: /^Ccy/ })).toContainText('Set by a user');
});

test('the facts of a KID are listed with their page and words', async ({ page }) => {
  const audit = await openAudit(page, [sample('samples/kid.pdf')], 'Data Preview');
  await expect(audit.getByRole('row', { name: /^SRI/ }).getByRole('cell')).toHaveText([
    /^\d$/,
    /^\d$/,
    /^Page \d$/,
    /\d out of 7/,
  ]);
  await expectAccessible(page);

  await audit.getByTitle('Show the evidence for SRI').click();
  const evidence = page.getByRole('dialog', { name: /^SRI, on page/ });
  await expect(evidence.locator('mark')).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(evidence).toBeHidden();
  await expect(audit).toBeVisible();
});
