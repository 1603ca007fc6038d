import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { RULES } from '@/lib/check/rules';

const PAGE = fileURLToPath(new URL('../../docs/rules.md', import.meta.url));
const HEADERS = ['Rule', 'Severity', 'Finding', 'What to do'];

/** With its columns aligned, as the formatter would leave it. */
function table(rows: string[][]): string {
  const widths = HEADERS.map((_, column) => Math.max(...[HEADERS, ...rows].map((cells) => cells[column].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  return [HEADERS, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}

it('ends docs/rules.md with the table of rules that the code uses', async () => {
  const [prose] = readFileSync(PAGE, 'utf8').split(/^\| Rule +\|/m);
  const rows = Object.entries(RULES).map(([id, rule]) => [`\`${id}\``, rule.severity, rule.title, rule.suggestion]);
  await expect(prose + table(rows)).toMatchFileSnapshot(PAGE);
});
