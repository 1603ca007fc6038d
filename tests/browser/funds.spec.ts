import type { Locator } from '@playwright/test';
import { expect, expectAccessible, holdBack, submit, test } from './fixtures';
import {
  cell,
  confirm,
  DROPPED,
  FIRST,
  fromMenu,
  funds,
  LIST,
  NEXT_LIST,
  NO_TRANSACTION_COSTS,
  row,
  upload,
} from './fund-pages';
import { button, choose, dialog, downloaded, panel, rowsOf, sample, transform } from './hub-page';

/** Answers the fields that the Start dialog asks for, and those that the answers bring up. */
async function answerAll(start: Locator) {
  const missing = panel(start, 'Still missing');
  const inputs = missing.getByRole('combobox').or(missing.getByRole('textbox'));
  const open = inputs.and(start.page().locator('[value=""]')).first();
  const settled = () => expect(start.getByRole('status')).toHaveAttribute('aria-busy', 'false');
  await settled();
  do {
    // A preview adds and removes inputs, which must not happen between reading one and answering it.
    const letPreview = await holdBack(start.page(), '**/api/start/*/preview');
    while (await open.count()) {
      const hint = (await open.getAttribute('placeholder')) ?? '';
      if (hint === 'Choose') {
        await open.click();
        await start.page().getByRole('option').first().click();
      } else if (hint.includes('YYYY')) await open.fill('2025-06-30');
      else
        await open.fill(hint.includes('number') ? '5' : (await open.getAttribute('inputmode')) ? '0.1' : 'Marram Bay');
    }
    letPreview();
    await settled();
  } while (await open.count());
}

test('the sample list alone becomes a Ready EMT, and next month’s new ISIN is offered the defaults', async ({
  page,
  firm,
}) => {
  test.slow();
  await transform(page, [sample(`samples/${LIST}`)]);
  await page.getByRole('link', { name: 'Funds', exact: true }).click();
  await page.getByLabel(`Select ${FIRST}`).check();
  await button(page, 'Select all 10').click();
  await expect(page.getByText('10 selected')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start an EMT').click();

  const start = dialog(page, 'Start an EMT for 10 ISINs');
  await expect(start.getByText('0 of 10 will be Ready', { exact: true })).toBeVisible();
  await expect(start.getByRole('checkbox', { name: 'Gross Ongoing Costs' })).not.toBeChecked();
  await start.getByRole('checkbox', { name: 'Related facts' }).check();
  await expect(start.getByRole('textbox', { name: 'Gross Ongoing Costs' })).toHaveCount(0);
  await start.getByRole('textbox', { name: 'General Reference Date' }).fill('31.02.2026');
  await expect(start.getByText('1 answer to correct')).toBeVisible();
  await expect(button(start, 'Start the EMT')).toBeDisabled();
  await button(start, 'Clear General Reference Date').click();
  await answerAll(start);
  await expect(start.getByText('10 of 10 will be Ready')).toBeVisible();
  await start.getByLabel('Save answers as the firm’s defaults').check();
  await expect(start.getByLabel('Default: General Reference Date')).not.toBeChecked();
  await expectAccessible(page);
  await confirm(page, 'Start the EMT');

  await choose(page, 'EMT readiness', 'EMT: no data');
  await expect(page.getByText('No ISIN matches')).toBeVisible();
  await choose(page, 'EMT readiness', 'EMT: Ready');
  await expect(page).toHaveURL('/funds?emt_data=ready');
  await expect(funds(page)).toHaveCount(10);
  await button(page, 'Export').click();
  await choose(page, 'Standard', 'EMT 4.2');
  await choose(page, 'File type', 'CSV');
  const exported = rowsOf((await downloaded(button(page, 'Download'))).content, '|');
  expect(exported).toHaveLength(10);
  expect(exported[0]).toMatchObject({
    '00010_Financial_Instrument_Identifying_Data': FIRST,
    '07100_Financial_Instrument_Gross_Ongoing_Costs': '0.0145',
  });

  await upload(page, firm, NEXT_LIST);
  await page.goto('/funds');
  await button(page, 'Start an EMT for 1 ISIN').click();
  await expect(
    page.getByRole('list', { name: 'Your firm’s defaults' }).getByLabel('Investor Type Retail'),
  ).toBeChecked();
  await confirm(page, 'Start the EMT');
  await expect(button(page, 'Start an EMT for 1 ISIN')).toHaveCount(0);
  await button(page, 'Firm defaults').click();
  await button(page, 'Manufacturer LEI · EMT').click();
  await submit(page.getByRole('dialog'), 'Save', { 'Manufacturer LEI · EMT': 'ABC123' });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Manufacturer LEI');
  await button(page, 'Remove Manufacturer LEI · EMT').click();
  await confirm(page, 'Save');
});

test('a fund takes an offer, a further field and a language, and is closed, reopened and removed', async ({
  page,
  firm,
}) => {
  await upload(page, firm, LIST, 'emt.csv', 'ept.xlsx');
  await page.goto(`/funds/${NO_TRANSACTION_COSTS}?tab=emt`);
  await button(page, 'Complete the EMT').click();
  await expect(page.getByRole('checkbox', { name: 'Ex-post costs' })).toBeChecked();
  await confirm(page, 'Cancel');
  await page.getByText('With findings').click();
  await page.getByRole('listitem').filter({ hasText: '07130' }).getByRole('button', { name: /^Use / }).click();
  await expect(page.getByRole('tab', { name: 'EMT Ready' })).toBeVisible();

  await page.getByRole('tab', { name: 'Static Data' }).click();
  await button(page, 'Add a field').click();
  await page.getByRole('combobox', { name: 'Field' }).fill('OFST020015');
  await page.getByRole('option').first().click();
  await page.getByLabel('Value', { exact: true }).fill('A1B2C3');
  await confirm(page, 'Save');
  await expect(cell(page, 'WKN')).toContainText('A1B2C3');

  await button(page, 'Add a field').click();
  await page.getByRole('combobox', { name: 'Field' }).fill('OFST6010GB');
  await page.getByRole('option', { name: 'Country Registration Date' }).click();
  await page.getByRole('combobox', { name: 'Country' }).fill('uk');
  await expect(page.getByRole('option')).toHaveText(['GB – United Kingdom', 'UA – Ukraine']);
  await page.getByRole('option').first().click();
  await page.getByLabel('Value', { exact: true }).fill('2020-02-20');
  await confirm(page, 'Save');
  await expect(cell(page, 'Country Registration Date (GB)')).toContainText(/OFST6010GB.*2020-02-20/);

  await page.getByRole('tab', { name: 'EPT' }).click();
  await button(page, 'Add a language').click();
  await page.getByRole('textbox', { name: 'Language' }).fill('fra');
  await confirm(page, 'Add');
  await expect(cell(page, 'Reference Language (fra)')).toBeVisible();

  const more = button(page, 'More actions');
  await fromMenu(more, 'Mark as closed');
  await page.getByLabel('Closed from').fill('2020-01-31');
  await confirm(page, 'Mark as closed');
  await expect(page.getByRole('note')).toContainText('left out of the EPT');
  await page.getByRole('link', { name: 'All funds' }).click();
  await expect(row(page, NO_TRANSACTION_COSTS)).toContainText('Closed from 2020-01-31');
  await page.getByRole('link', { name: NO_TRANSACTION_COSTS }).click();
  await fromMenu(more, 'Reopen');
  await confirm(page, 'Reopen');
  await expect(page.getByText('Closed from 2020-01-31', { exact: true })).toHaveCount(0);

  await fromMenu(more, 'Remove this ISIN');
  await confirm(page, 'Remove');
  await expect(funds(page)).toHaveCount(9);
  await expect(row(page, NO_TRANSACTION_COSTS)).toHaveCount(0);
});

test('the list keeps its search and order in the address, and a field is set for what it finds', async ({
  page,
  firm,
}) => {
  await upload(page, firm, LIST);
  await page.goto('/funds?offset=900&sort=nonsense');
  await expect(funds(page)).toHaveCount(10);
  await page.getByLabel('Search ISIN or name').fill('00110');
  await button(page, 'ISIN').click();
  await expect(page).toHaveURL('/funds?search=00110&direction=desc');
  await page.reload();
  await expect(funds(page)).toHaveText([DROPPED]);

  await page.getByLabel('Select this page').check();
  await button(page, 'Set a field').click();
  await page.getByRole('combobox', { name: 'Field' }).fill('OFST452200');
  await page.getByRole('option').first().click();
  await page.getByLabel('Set it everywhere').check();
  await submit(page.getByRole('dialog'), 'Set the field', { Value: '35' });
  await expect(page.getByLabel('take it even if it looks implausible')).not.toBeChecked();
  await page.getByLabel('Value', { exact: true }).fill('0.35');
  await confirm(page, 'Set the field');
  await funds(page).click();
  await expect(cell(page, 'Ongoing Charges')).toContainText('0.35%');
});

test('a page that is opened again after a change never shows its old values', async ({ page, firm }) => {
  await upload(page, firm, LIST);
  const loaded = page.waitForResponse('**/api/coverage');
  await page.goto('/funds');
  await (await loaded).finished();
  await page.getByRole('link', { name: FIRST }).click();
  await fromMenu(button(page, 'More actions'), 'Mark as closed');
  await page.getByLabel('Closed from').fill('2020-01-31');
  await confirm(page, 'Mark as closed');

  await holdBack(page, '**/api/coverage');
  await page.getByRole('link', { name: 'All funds' }).click();
  await expect(row(page, FIRST)).toContainText('Closed from 2020-01-31');
});

test('a KID says why it is not Ready, and its EPT is completed with the sections that it reports', async ({
  page,
  firm: _signedIn,
}) => {
  const result = await transform(page, [sample('samples/kid.pdf')]);
  await expect(result).toContainText('A KID holds only part of a record');
  await result.getByRole('link').click();
  await page.getByLabel('Search all fields').fill('reporting');
  await expect(cell(page, 'EPT Data Reporting Narratives')).toContainText(/Y\s*Automatic$/);
  await button(page, 'Complete the EPT').click();
  await expect(page.getByRole('checkbox', { name: 'Narratives' })).toBeChecked();
});

test('no page scrolls sideways on a phone, and each is legible in the dark', async ({ page, firm }) => {
  await upload(page, firm, LIST, 'emt.csv');
  const data = { data_type: 'static_data', original_field: 'Cluster', mapped_field: 'fund_group_name' };
  await page.request.post('/api/mappings/update', { headers: firm.headers, data });
  await page.setViewportSize({ width: 375, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const address of ['/funds', `/funds/${NO_TRANSACTION_COSTS}?tab=emt`, '/imports', '/gaps', '/mappings']) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(375);
    await expectAccessible(page);
  }
});
