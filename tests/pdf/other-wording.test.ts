import { describe, expect, it } from 'vitest';
import { ISIN } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocument } from './read-paper';

// What issuers write instead of the law's words.

type Block = string | string[];
const DUNE = 'Dune Asset Management';

async function read({ language = 'fra', head = [] as Block[], asked = 'le fonds', risks = [], costs = [] }) {
  const texts = KID_TEXTS[language];
  const paper = await Paper.blank();
  const top = [texts.purpose, ...head, `ISIN : ${ISIN}`, texts.what];
  const rest = [texts.risks, ...risks, texts.default.replace('#', asked), texts.costs, texts.composition, ...costs];
  for (const block of [...top, ...rest, texts.howLong]) {
    if (typeof block === 'string') paper.paragraph(block);
    else paper.row(block.map((text, at) => ({ x: [40, 170, 490][at], width: [115, 310, 65][at], text })));
  }
  return (await readDocument(paper)).values;
}

describe('the manufacturer', () => {
  it.each([
    `Initiateur : ${DUNE} Autorité compétente : AMF`,
    `Initiateur : ${DUNE} Société Anonyme au capital de 100 euros`,
    `Initiateur : ${DUNE} 75008 Paris`,
    `Initiateur : ${DUNE} Groupe Estran`,
    'Initiateur : Dune Asset\nManagement (la « Société de gestion »)',
    `Nom de l’initiateur du PRIIP\n${DUNE}`,
    `L’initiateur de ce produit est ${DUNE}.`,
    `Ce fonds est géré par la société de gestion ${DUNE}.`,
    `Le portefeuille est géré par Estran Capital LLP.\nSociété de gestion : ${DUNE}`,
  ])('is read whole and alone from "%s"', async (line) => {
    expect((await read({ head: [line] }))['00010']).toBe(DUNE);
  });

  it.each([
    ['fra', 'Initiateur : Dune invest Asset Management', 'le fonds', 'Dune invest Asset Management'],
    ['fra', 'Initiateur : Dune Gestion (« Dune »)', 'Dune', 'Dune Gestion'],
    ['fra', `Un compartiment de Dune Funds SICAV\nSociété de gestion : ${DUNE}`, 'Dune Funds SICAV', DUNE],
    ['fra', 'Un compartiment de Dune Funds plc', 'Dune Funds plc', undefined],
    ['fra', 'Dune Euro Actions', 'Dune Euro Actions', undefined],
    ['fra', 'Initiateur\nAutorité compétente', 'Estran SA', undefined],
    ['deu', 'Hersteller: Dune GmbH & Co. KG', 'der Fonds', 'Dune GmbH & Co. KG'],
    ['deu', `Die BaFin ist für die Aufsicht von ${DUNE} in Bezug auf dieses Blatt zuständig.`, 'der Fonds', DUNE],
    ['ita', `La Consob è responsabile della vigilanza di ${DUNE} in relazione al documento.`, 'il Fondo', DUNE],
    ['spa', `La CNMV es responsable de la supervisión de ${DUNE} en relación con él.`, 'el Fondo', DUNE],
    ['spa', 'La Sociedad Gestora está autorizada.', 'la Sociedad Gestora', undefined],
  ])('in %s of "%s", with "%s" in the question, is %s', async (language, line, asked, name) => {
    expect((await read({ language, head: [line], asked }))['00010']).toBe(name);
  });

  it('is the company in the question where the top is a picture, if the text names it again', async () => {
    const { what, risks, costs, default: question } = KID_TEXTS.fra;
    const paper = await Paper.blank();
    for (const text of ['Initiateur', 'Autorité compétente', ISIN, what, risks]) paper.paragraph(text);
    for (const text of [question.replace('#', DUNE).toUpperCase(), costs, `${DUNE} ne facture rien.`])
      paper.paragraph(text);
    expect((await readDocument(paper)).values['00010']).toBe(DUNE);
  });
});

it.each([
  ['fra', 'Date d’émission : 15/04/2026\nCe document a été publié le 12/03/2026'],
  ['eng', 'Issue date: 15/04/2026\nThis document was produced on 12 March 2026'],
  ['deu', 'Ausgabedatum: 15.04.2026\nErstellt am 12.03.2026'],
  ['ita', 'Data di emissione: 15/04/2026\nData di realizzazione del documento: 12/03/2026'],
  ['spa', 'Fecha de emisión: 15/04/2026\nFecha de elaboración del documento: 12/03/2026'],
  ['fra', 'Date de production : 1 2/03/2026'],
  ['fra', 'Date de rédaction : 12-mars-26'],
])('finds the document’s own date in %s: "%s"', async (language, line) => {
  expect((await read({ language, head: [line] }))['00070']).toBe('2026-03-12');
});

it.each([
  ['Période de détention recommandée : dix-huit mois', undefined],
  ['Période de détention recommandée : trois à cinq ans', undefined],
  ['Période de détention recommandée : 5 ans et demi', undefined],
  ['Période de détention recommandée : 5 ans, 6 mois', '5.5'],
  ['Durée de détention conseillée : 5 ans', '5'],
])('takes all of a holding period or none: %s', async (line, years) => {
  expect((await read({ risks: [line] }))['01120']).toBe(years);
});

it.each(['DUNE ALL CAPS R', 'Dune USD Bond A EUR Hedged'])('finds the currency of %s', async (name) => {
  expect((await read({ head: [name], risks: ['Investissement : 10 000 EUR'] }))['00060']).toBe('EUR');
});

describe('a cost', () => {
  const ROWS = {
    '03010': ['Coûts d’entrée', '3 % du montant.', '300 EUR'],
    '03030': ['Coûts de sortie', 'Aucun.', '0 EUR'],
    '03060': ['Frais de gestion', '1,45 % par an.', '145 EUR'],
    '03080': ['Coûts de transaction', '0,11 % par an.', '11 EUR'],
    '03095': ['Commissions liées aux résultats', 'Aucune.', '0 EUR'],
  };
  const risks = ['Période de détention recommandée : 5 ans', 'Investissement : 10 000 EUR'];

  it.each([
    ['03010', 'Nous ne facturons pas de frais, mais le distributeur peut prélever 3 %.', '0 EUR', undefined],
    ['03010', 'Acquis au fonds : 0,25 %. Non acquis : 2,75 %.', '300 EUR', undefined],
    ['03010', 'De 0 % à 3 % du montant investi.', '', '3%'],
    ['03010', 'Le plus que vous paierez.', '300 EUR max.', '3.00%'],
    ['03030', 'Nous ne facturons pas de frais après 3 ans. Avant, 2 % de votre investissement.', '', undefined],
    ['03060', 'Frais de gestion de 1,30 % et frais administratifs de 0,15 %.', '145 EUR', undefined],
    ['03060', 'Frais de gestion de 1,30 % et frais administratifs de 0,15 %.', '', undefined],
    ['03060', '1, 45 % de la valeur de votre investissement par an.', '', '1.45%'],
    ['03060', 'Estimation basée sur les coûts réels.', 'N/A', undefined],
    ['03060', 'Ce chiffre ne comprend pas les commissions de performance.', '', undefined],
    ['03080', 'Ces coûts ne sont pas encore connus.', '', undefined],
    ['03095', 'Elle n’est pas due en cas de baisse, et sinon de 20 % de la surperformance.', '', undefined],
    ['03095', '20 % de la performance au-delà de 2 %.', '210 EUR', '2.10%'],
  ])('for %s, "%s" with "%s", is %s', async (id, description, amount, rate) => {
    const costs = Object.values({ ...ROWS, [id]: [ROWS[id][0], description, amount] });
    expect((await read({ risks, costs }))[id]).toBe(rate);
  });

  it('is left out when the table lists more of it in a further row', async () => {
    const costs = Object.values(ROWS).toSpliced(3, 0, ['Autres frais administratifs', '0,25 % par an.', '25 EUR']);
    const values = await read({ risks, costs });
    expect([values['03060'], values['03080']]).toEqual([undefined, '0.11%']);
  });

  it('is not worked out from an amount when the amounts are for several years', async () => {
    const free = ['Coûts d’entrée', 'Aucun.', '0 EUR'];
    const costs = [free, ROWS['03060'].with(2, '790 EUR'), ['Coûts de transaction', 'Une estimation.', '60 EUR']];
    expect((await read({ risks, costs }))['03080']).toBeUndefined();
  });

  it('is not taken from the next row when its own is empty', async () => {
    const yearly = (label: string, rate: string) => [label, `${rate} % de la valeur de votre investissement par an.`];
    const costs = [yearly('Frais de gestion', '1,45'), ['Coûts de transaction'], yearly(ROWS['03095'][0], '0,30')];
    expect((await read({ risks, costs }))['03080']).toBeUndefined();
  });

  it('may have another label', async () => {
    const labels = ['Coûts à l’entrée', 'Commission de sortie', 'Frais courants', 'Frais de négociation'];
    const costs = Object.values(ROWS).map((row, at) => row.with(0, labels[at] ?? 'Frais de gestion variables'));
    const rates = { '03010': '3%', '03030': '0.00%', '03060': '1.45%', '03080': '0.11%', '03095': '0.00%' };
    expect(await read({ risks, costs })).toMatchObject(rates);
  });

  it('is checked against its amount although that stands in a column far to the right', async () => {
    const paper = await Paper.blank();
    const { purpose, what, risks: question, costs, composition } = KID_TEXTS.fra;
    for (const text of [purpose, ISIN, what, question, ...risks]) paper.paragraph(text);
    paper.newPage();
    for (const text of [costs, composition]) paper.paragraph(text);
    for (const row of Object.values({ ...ROWS, '03080': ROWS['03080'].with(2, '40 EUR') }).slice(2))
      paper.row(row.map((text, at) => ({ x: [40, 170, 490][at], width: 125, text })));
    expect((await readDocument(paper)).values['03080']).toBeUndefined();
  });
});
