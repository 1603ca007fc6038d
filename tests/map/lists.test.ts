import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mapped } from './tables';

/** Each list is "# title: data type", then one "header | values | field" line for each column. */
const FOLDER = new URL('./lists/', import.meta.url);

describe.each(readdirSync(FOLDER))('home-made headers in %s', (file) => {
  const lists = readFileSync(new URL(file, FOLDER), 'utf8')
    .trim()
    .split('\n\n')
    .map((block) => {
      const [heading, ...lines] = block.split('\n');
      const [title, standard] = heading.slice(2).split(': ');
      return { title, standard, columns: lines.map((line) => line.split(' | ')) };
    });

  it.each(lists)('$title maps to the right fields, and to no others', async ({ standard, columns }) => {
    const result = await mapped(columns.map(([header, values]) => [header, values]));

    expect(result.standard).toBe(standard);
    expect(columns.map(([header], at) => `${header}: ${result.keys[at]}`)).toEqual(
      columns.map(([header, , key]) => `${header}: ${key}`),
    );
  });
});
