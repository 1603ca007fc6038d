import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { RULES } from '@/lib/check/rules';

const PAGE = fileURLToPath(new URL('../../docs/rules.md', import.meta.url));
const HEADINGS = { error: 'Errors', warning: 'Warnings', info: 'Info' };

it('ends docs/rules.md with the list of rules that the code uses', async () => {
  const [prose] = readFileSync(PAGE, 'utf8').split('### Errors');
  const lists = Object.entries(HEADINGS).map(([severity, heading]) => {
    const rules = Object.entries(RULES).filter(([, rule]) => rule.severity === severity);
    return `### ${heading}\n\n${rules.map(([id, { title }]) => `- \`${id}\`: ${title}\n`).join('')}`;
  });
  await expect(prose + lists.join('\n')).toMatchFileSnapshot(PAGE);
});
