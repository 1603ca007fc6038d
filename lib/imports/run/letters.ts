import { finding } from '@/lib/check/rules';
import type { ImportPlan } from '@/lib/map/plan';
import { cut } from '@/lib/read/cut';
import type { Finding } from '@/lib/record/finding';
import type { FieldName } from '@/lib/standards/types';

const BEYOND_ASCII = /\S*[^\0-\x7F]\S*/;

/** A finding on a text whose letters depend on the encoding of a file that is not Unicode. */
export function checkLetters({ encoding }: ImportPlan, field: FieldName, text: string): Finding | undefined {
  const word = encoding && BEYOND_ASCII.exec(cut(text, 2000))?.[0];
  if (!word) return undefined;
  const rule = encoding.origin === 'guessed' ? 'text.encoding' : 'text.encoding_set';
  return finding(
    rule,
    field,
    `The file is not Unicode. It was read as ${encoding.name}, which gives "${cut(word, 60)}".`,
  );
}
