import { answered, dayAt, emtOf } from '../support/emt-file';
import { mailsTo } from '../support/outbox';
import { expect, expectAccessible, newEmail, submit, test } from './fixtures';
import { addFiles, button, choose, csv, dialog, downloaded, panel, transform } from './hub-page';

const [CURRENT, FAULTY, ABSENT, TERNS, UNSOLD] = [
  'LU9000000018',
  'IE9000000021',
  'LU9200001014',
  'DE9000000034',
  'LU9200001022',
];

test("from a universe and two senders' files, through a chase, to a complete file in the firm's layout", async ({
  page,
  firm,
}) => {
  await page.goto('/universe');
  await button(page, 'Receive').click();
  await expect(page.getByRole('menuitem')).toHaveText([/^Imports/, /^Mappings/, /^Universe/]);
  await page.keyboard.press('Escape');
  const rows = [
    `001;${CURRENT};Alder`,
    `002;${FAULTY};Alder`,
    `003;${ABSENT};Alder`,
    `004;${TERNS};Birch`,
    '005;LU9000000019;Birch',
  ];
  await page.getByLabel('Choose a list').setInputFiles(csv('sold.csv', 'Produktnummer;ISIN;KVG', ...rows));
  await expect(page.getByRole('dialog')).toContainText('the check digit of the ISIN LU9000000019 is wrong');
  await expectAccessible(page);
  await button(page, 'Save the universe').click();
  await expect(page.getByText('Nothing has arrived')).toHaveCount(4);
  await button(page, 'Receive').click();
  await expect(page.getByRole('menuitem', { name: /^Chasing/ })).toBeVisible();

  await page.goto('/upload');
  await addFiles(page, csv('alder.csv', emtOf({ [CURRENT]: {}, [FAULTY]: { '07100': '' }, [UNSOLD]: {} })));
  await page.getByRole('combobox', { name: 'Sender' }).fill('Alder');
  await page.keyboard.press('Escape');
  await button(page, 'Transform Data').click();
  await expect(panel(page, 'Ingestion Complete')).toBeVisible({ timeout: 60_000 });
  const result = await transform(page, [csv('birch.csv', emtOf({ [TERNS]: { '07100': '0.009', '07110': '0.007' } }))]);
  await expect(result).toContainText('This looks like a file from Birch');
  await button(result, 'Set as sender').click();
  await expect(button(result, 'Set as sender')).toBeHidden();
  const coverage = panel(page, 'Export Coverage');
  await expect(coverage).toContainText(ABSENT);
  await expect(coverage).not.toContainText(UNSOLD);

  await coverage.getByText('Everything').click();
  await expect(coverage).toContainText(UNSOLD);

  await page.goto('/funds');
  const funds = panel(page, 'Share classes');
  await expect(funds.getByRole('row', { name: ABSENT })).toContainText('Nothing has arrived');
  await expect(funds).not.toContainText(UNSOLD);
  await page.getByText('Everything').click();
  await expect(funds).toContainText(UNSOLD);

  await page.goto('/chasing');
  const alder = page.getByRole('row', { name: 'Alder' });
  await expect(alder).toContainText('1 absent · 1 faulty · 1 current');
  await expect(button(page, 'Chase Birch')).toBeDisabled();
  await expectAccessible(page);
  const email = newEmail();
  await button(page, 'Edit Alder').click();
  await submit(dialog(page, 'Alder'), 'Save', { Email: email });
  await button(page, 'Chase Alder').click();
  await expect(panel(page, 'The mail')).toContainText(`Not received: ${ABSENT}`);

  await button(page, 'Send').click();
  await expect(alder).toContainText(firm.email);
  const sheet = answered(mailsTo(email)[0].attachments[0].content);
  expect(sheet.isins).toEqual([FAULTY, ABSENT]);

  const answer = await transform(page, [{ ...csv('answer.xlsx'), buffer: sheet.buffer }]);
  await button(answer, 'What changed for us').click();
  await expect(panel(page, 'What changed for us')).toContainText('Our reference 002');

  await page.goto('/chasing');
  await expect(alder).toContainText('3 current');

  await page.goto('/layouts');
  await page
    .getByLabel('Choose an example')
    .setInputFiles(csv('Core.csv', 'Produktnummer;ISIN;07160_Ex_Ante_Costs_Reference_Date'));
  const builder = dialog(page, 'New layout');
  await builder.getByLabel('Header 3').fill('Stand');
  await button(builder, 'Add a column').click();
  await builder.getByLabel('Header 4').fill('Kosten');
  await builder.getByRole('combobox', { name: 'Field' }).last().fill('07100');
  await page.getByRole('option', { name: 'Gross Ongoing Costs' }).click();
  await choose(builder, 'Rates as', 'Percent (1.52)');
  await choose(builder, 'Decimal mark', 'Comma');
  await choose(builder, 'Dates as', 'DD.MM.YYYY');
  await expect(panel(builder, 'Preview')).toContainText('1,45');
  await expectAccessible(page);
  await button(builder, 'Save the layout').click();
  await button(page, 'Export Core').click();
  await expect(button(page, 'Download')).toBeEnabled();

  const { name, content } = await downloaded(button(page, 'Download'));
  const german = (days: number) => dayAt(days).split('-').reverse().join('.');
  expect([name, ...content.toString().trimEnd().split('\r\n')]).toEqual([
    'Core.csv',
    'Produktnummer;ISIN;Stand;Kosten',
    `004;${TERNS};${german(-30)};0,9`,
    `002;${FAULTY};${german(-30)};1,45`,
    `001;${CURRENT};${german(-30)};1,45`,
    `003;${ABSENT};${german(-1)};1,45`,
  ]);
});
