import { describe, expect, it } from 'vitest';
import { readPdf } from '@/lib/read/pdf/read-pdf';
import { ISIN, OTHER_ISINS } from './kid';
import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';
import { readDocuments, rowsOf } from './read-paper';

const { purpose, what, risks, costs, composition } = KID_TEXTS.fra;

async function write(head: (string | string[])[], rest: (string | string[])[] = []) {
  const paper = await Paper.blank();
  for (const block of [purpose, ...head, what, risks, ...rest]) {
    if (typeof block === 'string') paper.paragraph(block);
    else
      paper.row(block.map((text, at) => ({ x: 40 + 170 * at, width: at === 1 ? 300 - 60 * block.length : 160, text })));
  }
  return paper;
}

describe('the manufacturer', () => {
  it.each([
    ['Initiateur : Dune CIB, Groupe Dune SA', 'Dune SA', 'Dune CIB'],
    ['Initiateur du Produit : DUNE LEI : 969500AAAAAAAAAAAA00.', 'DUNE', 'DUNE'],
    [
      'Il est fabriqué par Dune Management (IE) Limited (le « Gestionnaire »).',
      'le Gestionnaire',
      'Dune Management (IE) Limited',
    ],
    ['Il est géré par Dune Gestion SA. Dune Gestion SA est agréée.', 'Dune Gestion SA', 'Dune Gestion SA'],
    [
      'Initiateur du PRIIP (produit packagé) : iD Global Asset\nManagement S.A. (société)',
      'iD Global Asset Management S.A.',
      'iD Global Asset Management S.A.',
    ],
    ["L'AMF est chargée du contrôle d'Ode invest AM en ce qui concerne ce document.", 'la SGP', 'Ode invest AM'],
    ['Initiateur\nNom : DUNE ASSET MANAGEMENT Europe (« DAM »)', 'DAM', 'DUNE ASSET MANAGEMENT Europe'],
    ["Société de gestion : La Financière de l'Estran, Paris", 'la société de gestion', "La Financière de l'Estran"],
    ['Dune Actions est membre du groupe Dune SA.', 'Dune SA', undefined],
  ])('of "%s", with "%s" in the question, is %s', async (head, asked, name) => {
    const question = `Que se passe-t-il si ${asked} n'est pas en mesure d'effectuer les versements ?`;
    const [{ values }] = await readDocuments(await write([head, `ISIN : ${ISIN}`], [question]));
    expect(values['00010']).toBe(name);
    expect(values['00050']).toBeUndefined();
  });
});

describe('a KID for several share classes', () => {
  const classes = `Code ISIN : Part A ${ISIN} - Part B ${OTHER_ISINS[0]}`;

  it('gives its facts to each, but no cost that differs between them', async () => {
    const table = [
      ['Frais de gestion', 'Part A : 2,00 %. Part B : 1,00 %.', '200 EUR'],
      ['Coûts de transaction', '0,14 % de votre investissement.', '14 EUR'],
    ];
    const documents = await readDocuments(
      await write([classes], ['Investissement : 10 000 EUR', costs, composition, ...table]),
    );
    expect(documents.map(({ values }) => [values['00030'], values['03060'], values['03080']])).toEqual([
      [ISIN, undefined, '0.14%'],
      [OTHER_ISINS[0], undefined, '0.14%'],
    ]);
  });

  it('gives no cost from a row with a column for each', async () => {
    const table = [
      ['Frais de gestion', '2,00 %', '1,00 %'],
      ['Coûts de transaction', '0,14 %', '0,14 %'],
    ];
    const [, { values }] = await readDocuments(await write([classes], [costs, composition, ...table]));
    expect([values['03060'], values['03080']]).toEqual([undefined, '0.14%']);
  });

  it('gives no currency if it names two', async () => {
    const documents = await readDocuments(await write([classes, 'Devise : EUR pour la part A, USD pour la part B']));
    expect(documents.map(({ values }) => values['00060'])).toEqual([undefined, undefined]);
  });

  it.each(['Fonds maître :', 'Il est nourricier du fonds', 'Indice de référence :'])(
    'is not one with "%s"',
    async (lead) => {
      const documents = await readDocuments(await write([`ISIN : ${ISIN}`, `${lead} Dune (${OTHER_ISINS[0]})`]));
      expect(documents.map(({ values }) => values['00030'])).toEqual([ISIN]);
    },
  );
});

describe('the ISIN in a file’s name', () => {
  const isinOf = async (head: string[]) => {
    const { tables } = await readPdf(await (await write(head)).save(), `DIC_${ISIN}_fr.pdf`);
    return (await rowsOf(tables[0]))[0].cells[0];
  };

  it('stands in where the text has none', async () => {
    expect(await isinOf([])).toBe(ISIN);
  });

  it('never overrules the text', async () => {
    expect(await isinOf([`ISIN : ${OTHER_ISINS[0]}`])).toBe(OTHER_ISINS[0]);
    await expect(isinOf(['ISIN : LU9200001015'])).rejects.toMatchObject({ kind: 'no_isin_column' });
  });
});
