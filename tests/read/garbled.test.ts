import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { garbledWord } from '@/lib/read/garbled';

const WORDS = ['Grüne', 'Société', 'Ações', 'Småbolag', 'SMÅBOLAG', 'Spółek', 'Bříza', 'Фонд', 'L’indice', 'Größe'];

test.each(['windows-1252', 'windows-1250', 'macintosh', 'cp850'].flatMap((page) => WORDS.map((word) => [word, page])))(
  '%s is garbled once its UTF-8 was read as %s',
  (word, page) => expect(garbledWord(`Alder ${iconv.decode(Buffer.from(word), page)} A`)).toBeDefined(),
);

test.each(['Gr?ne', 'Gr\uFFFDne'])('%s has lost a letter', (word) => expect(garbledWord(`Alder ${word}`)).toBe(word));

test.each([
  ...WORDS,
  'SÃO JOÃO',
  'SPÓŁEK',
  'SMÍŠENÝ',
  'Säästö',
  '« Actions »',
  'Âge',
  'Why? Growth',
  'https://alder.example/kid?de',
  '±5 %, €1',
])('%s is sound', (text) => expect(garbledWord(text)).toBeUndefined());
