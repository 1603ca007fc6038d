import { Parser } from 'htmlparser2';
import type { Cell } from './source';
import { tidyText } from './tidy';

const ENTITY = /&(?:amp;){0,3}(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});/gi;

function character(entity: string): string {
  if (entity === '&amp;') return '&';
  const once = entity.replace(/^&(amp;)+(?=.)/i, '&');
  let text = '';
  new Parser({ ontext: (piece) => (text += piece) }).end(once);
  return text.length <= 2 && text !== '\uFFFD' ? text : once;
}

/** Exports from web sites leave their pages' escapes in the text: S&amp;P. */
export const unescaped = (text: string): string =>
  text.includes('&') ? tidyText(text.replace(ENTITY, character)) : text;

const mayBeEscaped = (cell: Cell): cell is string => typeof cell === 'string' && cell.includes('&');

export const unescapedCells = (cells: Cell[]): Cell[] =>
  cells.some(mayBeEscaped) ? cells.map((cell) => (mayBeEscaped(cell) ? unescaped(cell) : cell)) : cells;
