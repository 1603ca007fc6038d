import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mailedToken } from '../support/outbox';
import { expect, expectAccessible, newColleague, newEmail, signIn, submit, test } from './fixtures';

test('from the sample data to a delivery that a colleague approves and its recipient downloads', async ({
  page,
  request,
  firm,
  browser,
}) => {
  const [colleague, address] = [await newColleague(request, firm), newEmail()];
  const dialog = page.getByRole('dialog');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await page.goto('/upload');
  const loaded = page.waitForResponse('**/api/samples');
  await button('Load sample data').click();
  await (await loaded).finished();

  await button('Deliver').click();
  await page.getByRole('menuitem', { name: /^Recipients/ }).click();
  await button('Add recipient').click();
  await expect(dialog.getByText(/^All \d+ ISINs/)).toBeVisible();
  await submit(dialog, 'Save', { Name: 'Brook Bank', 'Email addresses': `Fund data <${address}>` });
  await button('Draft for Brook Bank').click();
  await expect(page.getByText('You made this draft, so a colleague must approve it.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Left out' }).getByRole('link').first()).toHaveAttribute(
    'href',
    /\/funds\/\w+\?tab=emt/,
  );
  await expect(button('Approve')).toBeHidden();
  const isin = await page.getByRole('table', { name: 'Changes' }).getByRole('link').first().innerText();

  await signIn(page, colleague);
  await page.goto('/upload');
  const attention = page.getByRole('region', { name: 'Needs attention' }).getByRole('link');
  await expect(attention).toHaveText(['1 draft to approve', '1 conflict to settle']);
  await attention.first().click();
  await page.getByRole('table', { name: 'Drafts' }).getByRole('link', { name: 'Brook Bank' }).click();
  await button('Approve').click();
  await submit(dialog, 'Approve and send');
  await expect(page.getByText('Sent', { exact: true })).toBeVisible();
  await expectAccessible(page);

  const visitor = await browser.newPage();
  await visitor.goto(`/download?token=${mailedToken(address, '/download')}`);
  const downloading = visitor.waitForEvent('download');
  await visitor.getByRole('link', { name: /^Download EMT_V4\.2_\d{8}\.csv$/ }).click();
  const bytes = readFileSync(await (await downloading).path());
  expect(bytes.toString()).toContain(`|${isin}|`);
  await expect(page.getByText(createHash('sha256').update(bytes).digest('hex'))).toBeVisible();

  await button(`Revoke the link of ${address}`).click();
  await submit(dialog, 'Revoke');
  await expect(page.getByRole('row', { name: /Downloaded a delivered file/ })).toContainText(address);
  await visitor.reload();
  await expect(visitor.getByRole('main')).toHaveText(
    /^Nothing to downloadThis link has been revoked\. Ask the sender for a new one\.$/,
  );
  await visitor.close();

  const data = { data_type: 'emt_data', isin, field: '07100', value: '4.5%', confirmed: true };
  await expect(await request.post('/api/data/update-field', { headers: firm.headers, data })).toBeOK();
  await page.goto(`/funds/${isin}`);
  await expect(page.getByText(/Brook Bank has .* now 4\.5%/)).toBeVisible();
  await button('Draft a correction').click();
  await submit(dialog, 'Draft', { Reason: 'The ongoing costs were too low' });
  await expect(page.getByRole('row', { name: new RegExp(isin) })).toContainText('4.5%Jump');
});
