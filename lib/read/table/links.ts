import { unaccented } from '../parse/words';
import type { Cell } from '../source';

/** Headers of columns that point to a page or a document. */
const LINK_HEADER =
  /link|\burl\b|\blien\b|enlace|collegamento|web|homepage|\bsite?o?\b|download|\bpdf\b|do[ck]ument|\b(kii?d|dici?|bib|dfi|eid)\b|basisinformation|fact ?sheet|faktablad|prospe[ckt]|report|bericht|rapport/;
/** Labels that say nothing without their link. */
const LINK_LABEL =
  /^\W*(link|lien|enlace|pdf|download\w*|herunterladen|telecharger|scarica|descargar|(click |cliquez |klik )?(here|hier|ici|qui|aqui)|open|offnen|view|ansehen|voir|more|mehr|details?)\W*$/;
const ANSWER = /^(yes|no|ja|nein|nee|oui|non|si|[yn])$/;

const folded = (text: string): string => unaccented(text).toLowerCase();

/** The address behind a cell, where its text only stands for that. A linked name, ISIN or date stays what it is. */
export function linkOrText(cell: Cell, link: string | undefined, header: string): Cell {
  if (!link || typeof cell !== 'string' || !/^https?:\/\//i.test(link)) return cell;
  const label = folded(cell);
  const isFact = ANSWER.test(label) || /^[\d\s./-]+$/.test(label);
  return LINK_LABEL.test(label) ||
    (LINK_HEADER.test(folded(header)) && !isFact && !/isin|name|\bnom/.test(folded(header)))
    ? link
    : cell;
}
