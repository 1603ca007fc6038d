import { type Evidence, isinsIn } from '../facts';
import { furnitureOf } from '../flow';
import { phrasesOf, textOf } from '../layout';
import { type KeyDocument, quoting } from './document';

/** The first ISIN at the top. Further down, only one that has no rival: there they belong to other classes. */
export function ownIsin(document: KeyDocument): Evidence | undefined {
  const inHead = isinsIn(document.prose.words(document.head));
  const phrases = phrasesOf(document.pages.flat());
  const running = isinsIn(textOf(phrasesOf([...furnitureOf(document.pages)])));
  const anywhere = isinsIn(textOf(phrases));
  const labelled = isinsIn(
    textOf(phrases.filter(({ page, text }) => page === phrases[0]?.page && /^\S* ?ISIN/.test(text))),
  );
  const [only] = [running, labelled, anywhere].find((isins) => isins.length === 1) ?? [];
  const value = only && inHead.includes(only) ? only : (inHead[0] ?? only);
  if (!value) return undefined;
  const phrase = phrases.find(({ text }) => isinsIn(text).includes(value));
  return { value, page: phrase?.page ?? document.prose.pageAt(0), quote: phrase?.text ?? value };
}

export function languageOf(document: KeyDocument): Evidence | undefined {
  const { purpose, sections, language } = document.wording;
  const [formula] = document.prose.find([...purpose.kid, ...purpose.kiid, ...sections.product, ...sections.risks]);
  return formula && quoting(document, formula, language);
}
