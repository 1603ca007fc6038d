import { mentions } from '../fold';
import type { Wording } from '../wording/types';

export type Narrative = 'objective' | 'investor';

/** A full stop ends a sentence unless it ends an initial, as in "J.P. Morgan". A short word after one opens a sentence. */
const BETWEEN_SENTENCES = /(?<=[^\s.]{2}\.) (?=\p{Lu})|(?<=\.) (?=\p{Lu}\p{Ll}{1,3} )/u;
/** What an abbreviation in a name or an address cuts off is shorter than this. */
const SHORTEST_SENTENCE = 25;

/**
 * The law has the depositary named, and where to get the prospectus and reports, in the same section as the narratives.
 * Issuers put these notes after them or among them, without a heading. An objective may go on after them.
 */
export function withoutPracticalNotes(text: string, name: Narrative, { practical }: Wording): string {
  let isNote = false;
  const kept = text.split(BETWEEN_SENTENCES).filter((sentence, index) => {
    const continues = isNote && (name === 'investor' || sentence.length < SHORTEST_SENTENCE);
    isNote = continues || (index > 0 && mentions(sentence, practical));
    return !isNote;
  });
  return kept.join(' ');
}
