import { createConverter } from '@/lib/convert/converter';
import { createProfiler } from '@/lib/convert/profile';
import { questionFor } from '@/lib/convert/question';
import { decideReading } from '@/lib/convert/reading';
import type { Converted, ReadingChoice } from '@/lib/convert/types';
import type { Cell, DocumentFact } from '@/lib/read/source';
import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';

export const of = (digits: string) => fieldOf('openfunds', `OFST${digits}`);
export const emt = (id: string) => fieldOf('emt', id);
export const ept = (id: string) => fieldOf('ept', id);

export const ONGOING = of('452200');
export const LAUNCH = of('010240');
export const MINIMUM = of('400230');

export const number = (text: string, shown?: string): Cell => ({ kind: 'number', text, shown });
export const percentCell = (text: string): Cell => ({ kind: 'number', text, percent: true });
export const dateCell = (text: string): Cell => ({ kind: 'date', text, serial: '1' });

export interface Setting {
  header?: string | string[];
  official?: boolean;
  choice?: ReadingChoice;
  hint?: ReadingChoice;
  beside?: Record<string, Cell[]>;
  fact?: DocumentFact;
}

/** The value, or the rule and the held value, or the state. */
export function brief(result: Converted) {
  if (result.state === 'ok') return result.value;
  if (result.state === 'held') return `${result.rule} ${result.value}`;
  return result.state === 'invalid' ? result.rule : result.state;
}

export function tableOf(cells: Cell[], { header = 'Column', beside = {}, fact }: Setting = {}) {
  const headers = [[header].flat(), ...Object.keys(beside).map((name) => [name])];
  const columns = headers.map((headerRows) => {
    const name = headerRows[0] ?? '';
    return { name, header: name, headerRows, letter: 'A', fact };
  });
  const profiler = createProfiler({ sheet: null, columns });
  const others = Object.values(beside);
  profiler.add(cells.map((cell, at) => ({ number: at + 2, cells: [cell, ...others.map((other) => other[at] ?? '')] })));
  const table = profiler.finish();
  return { table, profile: table.columns[0] };
}

/** Takes a column through both passes. */
export function readColumn(field: Field, cells: Cell[], setting: Setting = {}) {
  const { table, profile } = tableOf(cells, setting);
  const { official = false, choice, hint } = setting;
  const reading = decideReading(profile, field, { official, table, choice, hint });
  const convert = createConverter(field, reading, profile.column);
  const results = cells.map((cell) => convert(cell));
  return { reading, results, values: results.map(brief), question: questionFor(profile, field, reading) };
}

export const read = (field: Field, cells: Cell[], setting?: Setting) => readColumn(field, cells, setting).values;
export const one = (field: Field, cell: Cell, setting?: Setting) => read(field, [cell], setting)[0];
