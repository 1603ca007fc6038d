import { CHUNK_BYTES } from '@/lib/contract/endpoints/uploads';
import { mailedToken } from '../support/outbox';
import { COMPANY, expect, expectAccessible, newEmail, PASSWORD, submit, test } from './fixtures';
import {
  addFiles,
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
  rowsOf,
  statuses,
  transform,
} from './hub-page';

test('a visitor signs up, uploads a list and downloads it as openfunds', async ({ page }) => {
  const email = newEmail();
  await page.goto('/register');
  const names = { 'First name': 'Test', 'Last name': 'User', Company: COMPANY };
  await submit(page, 'Register', { ...names, Email: email, Password: PASSWORD, 'Confirm password': PASSWORD });
  await expect(page).toHaveURL('/verify');
  await page.goto(`/verify?token=${mailedToken(email, '/verify')}`);
  await expect(page).toHaveURL('/login');
  await submit(page, 'Login', { Email: email, Password: PASSWORD });

  await expect(page.getByText('Upload files to see coverage.')).toBeVisible();
  await expect(page.getByText('No AI model is connected')).toBeVisible();
  await expect(button(page, 'Export Data')).toBeDisabled();
  await button(page, 'Transform Data').click();
  await expect(page.getByText('Please upload at least one file before transforming.')).toBeVisible();
  await expectAccessible(page);

  const result = await transform(page, [READY_LIST]);
  await expect(result.getByRole('group', { name: 'ISINs processed' })).toHaveText(/processed2$/);
  await expect(result.getByRole('group', { name: 'Fields mapped' })).toContainText('6 of 6');
  await expect(button(result, 'Export')).toBeDisabled();
  await expect(statuses(page, BOND)).toHaveText(['Ready', 'Missing', 'Missing']);
  await expectAccessible(page);

  expect(await exportedOpenfunds(page)).toMatchObject([
    { OFST020000: EQUITY, OFST010010: 'LU', OFST001000: 'Larch' },
    { OFST020000: BOND, OFST010010: 'LU', OFST001000: 'Larch' },
  ]);
  await page.reload();
  await expect(panel(page, 'Recent Activity')).toContainText('ready.csv');
});

test.describe('signed in', () => {
  test.beforeEach(({ firm }) => firm);

  test('the sample range loads in one click, Missing explains itself, and an export asks for its scope', async ({
    page,
  }) => {
    await page.goto('/');
    await button(page, 'Load sample data').click();
    await expect(panel(page, 'Ingestion Complete')).toContainText('+5 more', { timeout: 60_000 });
    await expect(button(page, 'Load sample data')).toBeHidden();

    await page.getByRole('searchbox', { name: 'Search ISIN or name' }).fill('small caps 1048');
    await expect(panel(page, 'Export Coverage')).toContainText('1–1 of 1');
    await statuses(page, 'LU9200001048').last().click();
    await expect(page.getByRole('dialog')).toContainText(/transaction costs/i);
    await expect(page.getByRole('link', { name: 'Open the fund record' })).toHaveAttribute(
      'href',
      '/funds/LU9200001048',
    );
    await page.keyboard.press('Escape');

    await choose(page, 'Export Format', 'EMT 4.2');
    await choose(page, 'File Format', 'CSV');
    await button(page, 'Export Data').click();
    const asking = dialog(page, 'Export');
    await expect(asking).toContainText(/\d+ ISINs with EMT 4.2 data: \d not Ready/);
    await asking.getByRole('radio', { name: 'Ready ISINs only (7)' }).check();
    await choose(asking, 'Version', '4.0');
    await expect(asking).toContainText('The file will hold 7 ISINs in 7 rows.');
    await asking.getByText(/ISINs? left out/).click();
    await expect(asking).toContainText(/LU9200001048 It is not Ready: see Transaction Costs/);
    await button(asking, 'Set our own').click();
    await asking.getByLabel('Producer name').fill('Larch Data Services');
    await button(asking, 'Save producer').click();
    await expect(asking).toContainText('Producer: Larch Data Services');
    await expectAccessible(page);
    const { name, content } = await downloaded(button(asking, 'Download'));
    expect(name).toBe('emt_export.csv');
    expect(rowsOf(content, '|')).toHaveLength(7);
    expect(content.toString()).not.toContain('LU9200001048');
    expect(content.toString()).toContain('\r\nV4|Larch Data Services|||');

    await expect(asking).toBeHidden();
    await button(page, 'Options').click();
    await expect(asking).toContainText('with EMT 4.0 data');
    await expect(asking.getByRole('radio', { name: /^Ready ISINs only/ })).toBeChecked();
  });

  test('the result card asks about dates that could be read both ways, and one click settles them', async ({
    page,
  }) => {
    const list = csv(
      'dates.csv',
      'ISIN,Fund Name,Domicile,Currency,Fund Group Name,Launch Date',
      `${EQUITY},Larch Global Equity,LU,EUR,Larch,03/04/2020`,
    );
    const result = await transform(page, [list]);
    await expect(statuses(page, EQUITY).first()).toHaveText('Missing');
    const question = result.getByRole('group', { name: '“Launch Date” is held' });
    await expect(question).toContainText('03/04/2020');
    await expectAccessible(page);

    await question.getByRole('button', { name: 'Month first' }).click();
    await expect(question).toBeHidden();
    await expect(result).toContainText('1 of 1 ISIN Ready');
    await expect(statuses(page, EQUITY).first()).toHaveText('Ready');
    expect(Object.values((await exportedOpenfunds(page))[0] ?? {})).toContain('2020-03-04');
  });

  test('a refused file is named first, with its cause, and the good file beside it is saved', async ({ page }) => {
    const result = await transform(page, [READY_LIST, csv('empty.csv')]);
    await expect(result.getByRole('group', { name: 'Files processed' })).toContainText('1 of 2');
    await expect(result.getByRole('listitem').first()).toContainText(/empty\.csv.*Not saved.*empty/);
    await expect(statuses(page, EQUITY).first()).toHaveText('Ready');

    await button(page, 'Transform Data').click();
    await expect(panel(page, 'Transformation Failed')).toContainText('No files were processed successfully');
    await expectAccessible(page);
  });

  test('a file older than the stored data is not applied until the user insists', async ({ page }) => {
    const emt = (date: string, name: string) =>
      csv(
        'emt.csv',
        '00010_Financial_Instrument_Identifying_Data,00030_Financial_Instrument_Name,00050_General_Reference_Date',
        `${EQUITY},${name},${date}`,
      );
    await transform(page, [emt('2024-06-30', 'Newer name')]);
    const result = await transform(page, [emt('2024-01-31', 'Older name')]);
    await expect(result).toContainText('Not applied for 1 ISIN');
    await expect(panel(page, 'Export Coverage')).toContainText('Newer name');
    await button(result, 'Apply anyway').click();
    await expect(panel(page, 'Export Coverage')).toContainText('Older name');
    await expect(button(result, 'Apply anyway')).toBeHidden();
    await button(result, 'See changes').click();
    await expect(dialog(page, 'Changes by emt.csv')).toContainText('Newer name → Older name');
  });

  test('the list leaves out a file of another type by name, and can be emptied', async ({ page }) => {
    await page.goto('/upload');
    await addFiles(page, csv('minutes.docx', 'text'), READY_LIST, csv('a.csv', 'a'), csv('b.csv', 'b'));
    await expect(page.getByText('minutes.docx was not added')).toBeVisible();
    const files = page.getByRole('list', { name: 'Files to upload' }).getByRole('listitem');
    await button(page, 'Remove a.csv').click();
    await expect(files).toHaveText([/ready\.csv/, /b\.csv1 BPending/]);
    await button(page, 'Clear All').click();
    await expect(files).toHaveCount(0);
  });

  test('a failed request gets its text, and the files stay in the list', async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 500/);
    await page.route('**/api/multi-file-upload/*', (route) => route.fulfill({ status: 500, body: '<h1>Down</h1>' }));
    const result = await transform(page, [READY_LIST], 'Transformation Failed');
    await expect(result).toContainText('Server error. Please try again later.');
    await expect(page.getByText('Pending')).toBeVisible();
  });

  test('the transformation settings are checked, remembered and used', async ({ page }) => {
    await page.goto('/upload');
    await button(page, 'Transformation Settings').click();
    const settings = dialog(page, 'Transformation Settings');
    await expect(settings.getByLabel('AI Confidence Threshold')).toHaveValue('0.7');
    await expect(settings).toContainText('at most five short sample values');
    await settings.getByLabel('AI Confidence Threshold').fill('7');
    await button(settings, 'Save').click();
    await expect(settings).toContainText('Enter a number from 0 to 1.');
    await expectAccessible(page);
    await settings.getByLabel('AI Confidence Threshold').fill('0.80');
    await settings.getByLabel('Quality Score Threshold').fill('99');
    await settings.getByRole('radio', { name: 'Minimal' }).check();
    await button(settings, 'Save').click();
    await expect(settings).toBeHidden();

    const result = await transform(page, [
      csv('thin.csv', 'isin,fund_name,fund_currency,fund_domicile', `${EQUITY},Larch Global Equity,EUR,LU`),
    ]);
    await expect(result).toContainText('is below your threshold, mainly for completeness (75%)');
    await button(page, 'Transformation Settings').click();
    await expect(settings.getByLabel('AI Confidence Threshold')).toHaveValue('0.8');
    await expect(settings.getByRole('radio', { name: 'Minimal' })).toBeChecked();
  });

  test('a large file goes in parts, and a part that fails is sent again', async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 502/);
    const parts: string[] = [];
    await page.route('**/api/uploads/*/chunks/*', (route) => {
      parts.push(route.request().url().slice(-1));
      return parts.length === 2 ? route.fulfill({ status: 502 }) : route.continue();
    });
    const padding = 'x'.repeat(4000);
    const filler = Array.from(
      { length: Math.ceil(CHUNK_BYTES / padding.length) },
      () => `${EQUITY},Larch Global Equity,${padding}`,
    );
    const result = await transform(page, [
      csv('large.csv', 'isin,fund_name,Scribbles', ...filler, `${BOND},The last row,`),
    ]);

    expect(parts).toEqual(['0', '1', '1']);
    await expect(page.getByRole('progressbar', { name: 'Upload progress' })).toHaveAttribute('aria-valuenow', '100');
    await expect(result.getByRole('link')).toHaveText([EQUITY, BOND]);
    await expect(panel(page, 'Export Coverage')).toContainText('The last row');
  });

  test('on a dark phone, neither the page nor the audit scrolls sideways', async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 720 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('/upload');
    await button(page, 'Load sample data').click();
    await expect(statuses(page, BOND)).toHaveCount(3, { timeout: 60_000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);

    await button(page, 'View Audit').click();
    const tabs = { 'Quality Overview': 'Issues', 'Data Preview': 'Rows', 'Schema Mapping': 'Columns' };
    for (const [name, part] of Object.entries(tabs)) {
      await page.getByRole('tab', { name }).click();
      await expect(panel(page, part)).toBeVisible();
      expect(await page.getByRole('tabpanel').evaluate(({ scrollWidth }) => scrollWidth)).toBe(375);
      await expectAccessible(page);
    }
  });
});
