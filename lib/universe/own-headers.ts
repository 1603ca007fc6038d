import { squash } from '@/lib/map/words';

/** What firms call their own product number, best first. No standard has a field for it. */
const REFERENCE = `
  reference, our reference, own reference, internal reference, our ref, ref, product number, product no, product id, product code,
  product reference, product key, internal id, internal number, internal no, internal code, article number, item number,
  Referenz, Produktnummer, Produkt-Nr, Produkt-ID, Produktcode, interne Nummer, interne Nr, interne ID, Artikelnummer, Artikel-Nr,
  référence interne, référence produit, code produit, code interne, numéro de produit,
  riferimento, codice prodotto, codice interno, referencia, código de producto, código producto, código interno,
  referentie, productnummer, intern nummer, referens, instrument id, security id, id`;

/** Words that mean the product number over a column of codes, and the fund's name over one of words. */
const PRODUCT = 'product, Produkt, produit, prodotto, producto, code, number, no, Nr, Nummer';

const SENDER = `
  sender, data sender, data provider, supplier, provider, manager, asset manager, fund manager, management company, ManCo,
  fund company, fund house, fund group, fund group name, fund provider, manufacturer, issuer, promoter,
  Absender, Lieferant, Datenlieferant, Anbieter, KVG, KAG, Fondsgesellschaft, Gesellschaft, Verwaltungsgesellschaft, Emittent,
  expéditeur, fournisseur, société de gestion, gestionnaire, émetteur,
  mittente, fornitore, SGR, società di gestione, gestore, emittente, remitente, proveedor, gestora, emisor,
  afzender, leverancier, aanbieder, fondshuis, beheerder, avsändare, fondbolag`;

interface Column {
  header: string;
  samples: string[];
}

function best<C extends Column>(columns: C[], words: string): C | undefined {
  const byHeader = new Map(columns.toReversed().map((column) => [squash(column.header), column]));
  return words.split(',').flatMap((word) => byHeader.get(squash(word)) ?? [])[0];
}

const holdsCodes = ({ samples }: Column): boolean => samples.every((text) => /^\S*\d\S*$/.test(text));

export const referenceColumn = <C extends Column>(columns: C[]): C | undefined =>
  best(columns, REFERENCE) ?? best(columns.filter(holdsCodes), PRODUCT);

export const senderColumn = <C extends Column>(columns: C[]): C | undefined => best(columns, SENDER);
