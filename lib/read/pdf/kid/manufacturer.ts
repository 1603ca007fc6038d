import type { Evidence } from '../facts';
import { consistsOf, fold } from '../fold';
import { companyAt, isCompany } from './company-names';
import type { KeyDocument } from './document';

/** The name that a text ends in: "managed by Acme Funds Limited". */
const companyBefore = (text: string): string =>
  text
    .split(' ')
    .map((_, at, words) => words.slice(at).join(' '))
    .find((rest) => companyAt(rest) === rest) ?? '';

/**
 * The law has the manufacturer labelled at the top, and named in two sentences: that on its supervisor, and the
 * question "What happens if ... ?". The sentences show where a name ends, but may name a guarantor or the fund instead.
 */
export function manufacturer({ prose, wording, head, kind }: KeyDocument): Evidence | undefined {
  const top = prose.text.slice(0, head.end);
  const isName = (name: string): boolean =>
    /\p{Lu}/u.test(name) && name.length > 2 && !consistsOf(name, wording.parties);
  const sentences = [prose.find(wording.sections.default)[0], prose.find(wording.supervised ?? [], head)[0]];
  const [asked = '', supervised = ''] = sentences.map((it) => it?.group?.replace(/\s+/g, ' ').trim());
  const namedAt = (offset: number): string | undefined => {
    const text = prose.words({ start: offset, end: offset + 160 });
    const opens = (name: string): boolean => fold(text).startsWith(name) && !/\p{L}/u.test(text.charAt(name.length));
    const names = [asked, supervised].filter(opens).map(({ length }) => text.slice(0, length));
    return names.sort((a, b) => b.length - a.length).find(isName);
  };
  const labels = wording.before.manufacturer.flatMap((words, rank) =>
    prose.find([words], head).map(({ start, end }) => {
      const evidence = (name = ''): Evidence[] =>
        isName(name) ? [prose.quote({ start, end: end + name.length + 1 }, name)] : [];
      const [named, next] = [namedAt(end), companyAt(top.slice(end))];
      // The line under a label may be the next label.
      const guessed = top[end] !== '\n' || isCompany(next) ? next : '';
      // The sentences may use a short form. A longer one is sure if it ends as a company's does, or is repeated.
      const isFuller =
        named && guessed.startsWith(named) && (isCompany(guessed) || prose.text.split(guessed).length > 2);
      return { isLaws: rank === 0, named: evidence(isFuller ? guessed : named), guessed: evidence(guessed) };
    }),
  );
  // Where even the opening statement is missing, the top is a picture. The text after the question stands in for it.
  const isPicture = prose.find(wording.purpose[kind]).length === 0;
  const [from, searched] = isPicture ? [sentences[0]?.end, prose.text] : [0, top];
  /** Where the top has the name by itself: not as a group's, nor as the short form that it defines. */
  const atTop = (name: string): Evidence[] => {
    const start = name ? fold(searched).replaceAll('\n', ' ').indexOf(name, from) : -1;
    if (start < 0) return [];
    const defined = /^(.*?),? \((?:\p{Ll}+ |l['’] ?)?["“«] ?$/u.exec(prose.lineBefore({ start }))?.[1];
    const value = defined ? companyBefore(defined) : (namedAt(start) ?? '');
    const isParent = /group\w*(?: de \p{L}+)?\s$/iu.test(searched.slice(0, start));
    return isName(value) && !isParent ? [{ value, page: prose.pageAt(start), quote: value }] : [];
  };
  const inQuestion = atTop(asked).filter(({ value }) => asked === supervised || isCompany(value));
  return [
    ...labels.filter(({ isLaws }) => isLaws).flatMap(({ named, guessed }) => [...named, ...guessed]),
    ...labels.flatMap(({ named }) => named),
    ...(supervised === asked || !supervised ? inQuestion : []),
    ...labels.flatMap(({ guessed }) => guessed.filter(({ value }) => value.includes(' '))),
    ...atTop(supervised),
    ...inQuestion,
  ][0];
}
