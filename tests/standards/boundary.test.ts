import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { parseAst } from 'vitest/node';
import { STANDARD_IDS } from '@/lib/standards/registry';
import { PLAIN_NAMES, STANDARDS } from '@/lib/standards/standards';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const REGISTRY = ['lib/standards/registry.ts', 'lib/standards/standards.ts'];
const OWN_FOLDERS = STANDARD_IDS.map((id) => `lib/standards/${id}/`);

const standards = Object.values(STANDARDS);
const fields = standards.flatMap((standard) => standard.fields);
const NAMES = new Set(standards.flatMap(({ id, dataType, readyFlag }) => [id, dataType, readyFlag]));
const FIELD_IDS = new Set(fields.map(({ id }) => id));
/** Keys of one word, and the plain names, are also ordinary words of the API. */
const FIELD_KEYS = new Set(
  fields.map(({ key }) => key).filter((key) => key.includes('_') && !PLAIN_NAMES.includes(key)),
);
/** The letters before an id's number, which also give away a pattern for some of the ids. */
const ID_PREFIXES = new Set(fields.flatMap(({ id }) => /^[A-Z]+/.exec(id) ?? []));
const PREFIXED = new RegExp(`(${[...ID_PREFIXES].join('|')})(?![a-z])`, 'i');

const isSpecificText = (text) =>
  NAMES.has(text) ||
  FIELD_KEYS.has(text) ||
  PREFIXED.test(text) ||
  FIELD_IDS.has(text) ||
  // Inside a longer text, a round number such as 10000 is just a number.
  text.split(/[^a-z\d]+/i).some((word) => FIELD_IDS.has(word) && !/^[1-9]\d*000$/.test(word));

function isSpecific({ type, name, value, regex, source }) {
  if (type === 'Identifier') return NAMES.has(name) || FIELD_IDS.has(name);
  if (type === 'TemplateElement') return isSpecificText(value.raw);
  if (typeof source?.value === 'string') return source.value.split('/').some((part) => NAMES.has(part));
  if (regex) return isSpecificText(regex.pattern);
  return typeof value === 'string' && isSpecificText(value);
}

/** Where the code names a standard or a field. Comments may cite both, and a sentence may mention a standard. */
function mentionsIn(path: string, code: string): string[] {
  const found = new Set<string>();
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if (isSpecific(node))
      found.add(`${path}:${code.slice(0, node.start).split('\n').length} ${code.slice(node.start, node.end)}`);
    Object.values(node).forEach(visit);
  };
  visit(parseAst(code, { lang: path.endsWith('x') ? 'tsx' : 'ts' }));
  return [...found];
}

const SOURCES = ['app', 'bin', 'db', 'lib']
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((path) => join(top, path).replaceAll(sep, '/')),
  )
  .filter((path) => /\.tsx?$/.test(path));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

it('finds no standard and no field named outside the folder of that standard', () => {
  const paths = SOURCES.filter((path) => ![...REGISTRY, ...OWN_FOLDERS].some((at) => path.startsWith(at)));
  expect(paths).toContain('lib/check/rules.ts');
  expect(paths.flatMap((path) => mentionsIn(path, read(path)))).toEqual([]);
});

it("sends nothing of a standard's folder to the browser but its traits", async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: SOURCES.filter((path) => read(path).startsWith("'use client'")),
    bundle: true,
    packages: 'external',
    external: ['*.css'],
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  const loaded = Object.keys(metafile.inputs).filter((path) => OWN_FOLDERS.some((folder) => path.startsWith(folder)));
  expect(loaded.sort()).toEqual(OWN_FOLDERS.map((folder) => `${folder}traits.ts`).sort());
});

it.each([
  "if (standard === 'emt') skip();",
  "const tab = <Tab value='static_data' />;",
  'const names = { ept: 1 };',
  'const { emt } = records;',
  'row.static_ready;',
  "values['07100'];",
  'values.OFST452200;',
  "among('ept 03080');",
  "id.startsWith('OFST6');",
  '/^ofst9\\d{5}$/.test(id);',
  "update({ field: 'reference_language' });",
  "import { checks } from '@/lib/standards/emt/checks';",
])('notices %s', (code) => expect(mentionsIn('example.tsx', code)).toHaveLength(1));

it.each(['// EMT 07100 is a fraction.', "say('Upload an EMT or an openfunds file.');", 'STANDARDS[id].roles.isin;'])(
  'allows %s',
  (code) => expect(mentionsIn('example.tsx', code)).toEqual([]),
);
