import type { Evidence } from '../facts';
import { anyOf } from '../fold';
import { phrasesOf } from '../layout';
import { countOf } from '../periods';
import { agreed } from '../sequences';
import type { KeyDocument } from './document';

const LOWEST_CLASS = 'Every KIID warns that class 1 is not free of risk, and this sentence may be that warning.';

/** A KID's SRI, or a KIID's SRRI. */
export function riskClass(document: KeyDocument): Evidence | undefined {
  const [stated, marked] = [statedClass(document), markedClass(document)];
  if (!stated || !marked) return stated ?? marked;
  if (stated.value === marked.value) return { value: stated.value, page: stated.page, quote: stated.quote };
  if (stated.hold) return marked;
  return { ...stated, hold: `The text gives risk class ${stated.value}, but the scale marks ${marked.value}.` };
}

/** The class in the first of the sentences that occurs and always names the same one. */
function statedClass({ prose, wording, kind, sections }: KeyDocument): Evidence | undefined {
  for (const sentence of kind === 'KID' ? wording.riskClass : wording.riskCategory) {
    // Issuers leave the template's brackets round the digit, or put it in quotation marks.
    const source = anyOf([sentence]).replace('([1-7])', `[\\["'“„«]?([1-7])[\\]"'”“»]?`);
    const matches = prose.search(`(?<![\\d/.,-])${source}(?![\\d/]|[.,-]\\d| ?%)`, sections.risks);
    const [first] = matches;
    if (!first?.group || matches.some(({ group }) => group !== first.group)) continue;
    const lead = prose.lineBefore(first).slice(-90).split('.').at(-1) ?? '';
    const evidence = prose.quote({ ...first, start: first.start - lead.length }, String(countOf(first.group)));
    return kind === 'KIID' && evidence.value === '1' ? { ...evidence, hold: LOWEST_CLASS } : evidence;
  }
  return undefined;
}

/** The digit that stands out in the scale, or in all of them alike. */
function markedClass({ pages }: KeyDocument): Evidence | undefined {
  const steps = phrasesOf(pages.flat()).filter(({ marked }) => marked !== undefined);
  const step = agreed(steps.map(({ marked = '', page }) => ({ value: marked, page })));
  return step?.value ? { ...step, quote: '1 2 3 4 5 6 7'.replace(step.value, '[$&]') } : undefined;
}
