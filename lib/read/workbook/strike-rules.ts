import { type Range, utils } from 'xlsx';
import { unescaped } from '../entities';
import { type Cell, cellText, isStruck, struckOut } from '../source';
import { firstRows, type Sheet } from '../table/grid';
import { type CellValues, type Formula, parseFormula, type Value } from './rule-formula';
import { STRIKE, section, stylesOf } from './xlsx';
import { attribute, tags } from './xml';
import type { Parts } from './zip';

// Strikes out the cells that an XLSX shows as struck out by a conditional format. ECMA-376 part 1, 18.3.1.10.

const FORMAT = tags('<dxf\\s*/>|<dxf>.*?</dxf>');
const RULE_SET = tags('<conditionalFormatting(\\s[^<>]*)?>(.*?)</conditionalFormatting>');
const RULE = tags('<cfRule(\\s[^<>]*?)(?:/>|>(.*?)</cfRule>)');
const FORMULA = tags('<formula>(.*?)</formula>');
const SHEET = tags('<sheet\\s[^<>]*>');
const RELATIONSHIP = tags('<Relationship\\s[^<>]*>');
const RANGE = /^[A-Z]+\d+(?::[A-Z]+\d+)?$/;
/** Each range takes a pass over its rows. */
const MOST_RANGES = 200;
const MOST_CELLS = 8_000_000;

const OPERATORS = new Map([
  ['equal', '='],
  ['notEqual', '<>'],
  ['lessThan', '<'],
  ['lessThanOrEqual', '<='],
  ['greaterThan', '>'],
  ['greaterThanOrEqual', '>='],
]);

interface Rule {
  /** The formula is written for the top left corner of these. */
  ranges: Range[];
  /** Absent if it cannot be calculated. */
  formula?: Formula;
}

const cornerOf = (ranges: Range[]): Range['s'] => ({
  r: Math.min(...ranges.map(({ s }) => s.r)),
  c: Math.min(...ranges.map(({ s }) => s.c)),
});

function ruleOf(places: string[], tag: string, content: string): Rule {
  if (places.length > MOST_RANGES || !places.every((place) => RANGE.test(place))) return { ranges: [] };
  const ranges = places.map((place) => utils.decode_range(place));
  const written = unescaped([...content.matchAll(FORMULA)][0]?.[1] ?? '');
  if (attribute(tag, 'type') !== 'cellIs') return { ranges, formula: parseFormula(written) };
  const operator = OPERATORS.get(attribute(tag, 'operator') ?? '');
  return {
    ranges,
    formula: operator ? parseFormula(utils.encode_cell(cornerOf(ranges)) + operator + written) : undefined,
  };
}

/** A rule that refers to another sheet has its format inside it. */
function strikingRules(sheet: Buffer, strikes: boolean[]): Rule[] {
  const afterCells = sheet.toString('utf8', sheet.lastIndexOf('sheetData'));
  return [...afterCells.matchAll(RULE_SET)].flatMap(([, set = '', rules = '']) =>
    [...rules.matchAll(RULE)]
      .filter(([, tag = '', content = '']) => strikes[Number(attribute(tag, 'dxfId'))] || STRIKE.test(content))
      .map(([, tag = '', content = '']) => ruleOf((attribute(set, 'sqref') ?? '').split(' '), tag, content)),
  );
}

function calculatedValue(cell: Cell): Value {
  if (typeof cell === 'string') return cell === 'TRUE' || cell === 'FALSE' ? cell === 'TRUE' : cell;
  if (cell.kind === 'error') return isStruck(cell) ? cell.was : null;
  return Number(cell.kind === 'date' ? cell.serial : cell.text);
}

function strikeOut({ grid }: Sheet, rules: Rule[]): void {
  const rows = new Map(firstRows(grid, grid.length).map(({ number, cells }) => [number, cells]));
  const struck: [Cell[], number][] = [];
  for (const { ranges, formula } of rules) {
    const corner = cornerOf(ranges);
    const seenFrom =
      (r: number, c: number): CellValues =>
      ({ row, column, fixedRow, fixedColumn }) =>
        calculatedValue(
          rows.get(fixedRow ? row : row + r - corner.r)?.[fixedColumn ? column : column + c - corner.c] ?? '',
        );
    for (const { s, e } of ranges)
      for (const [number, cells] of rows) {
        if (number <= s.r || number > e.r + 1) continue;
        for (let column = s.c; column <= Math.min(e.c, cells.length - 1); column++) {
          const result = formula?.(seenFrom(number - 1, column));
          if (result && typeof result !== 'string') struck.push([cells, column]);
        }
      }
  }
  // Only now, as each rule is about the values as they were.
  for (const [cells, column] of struck) {
    const cell = cells[column];
    if (cell && !isStruck(cell)) cells[column] = struckOut(cellText(cell));
  }
}

function areFew(rules: Rule[], { grid }: Sheet): boolean {
  const ranges = rules.flatMap((rule) => rule.ranges);
  if (ranges.length === 0) return false;
  const width = firstRows(grid, grid.length).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const sizeOf = ({ s, e }: Range): number => Math.min(grid.length, e.r - s.r + 1) * Math.min(width, e.c - s.c + 1);
  return (
    ranges.length <= MOST_RANGES && ranges.reduce((sum, range) => sum + Math.max(0, sizeOf(range)), 0) <= MOST_CELLS
  );
}

/** The sheets' parts, in the workbook's order. */
function sheetParts(parts: Parts): (Buffer | undefined)[] {
  const links = String(parts.get('xl/_rels/workbook.xml.rels')).match(RELATIONSHIP) ?? [];
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')?.toLowerCase()]));
  return (String(parts.get('xl/workbook.xml')).match(SHEET) ?? []).map((sheet) =>
    parts.get(`xl/${targets.get(attribute(sheet, 'id'))?.replace(/^\/?xl\//, '')}`),
  );
}

/** Applies the rules that can be calculated, and marks the sheets that have others. */
export function withStrikeRules(sheets: Sheet[], parts: Parts): Sheet[] {
  const strikes = (section(stylesOf(parts), 'dxfs').match(FORMAT) ?? []).map((format) => STRIKE.test(format));
  const sources = sheetParts(parts);
  return sheets.map((sheet, index) => {
    const source = sources[index];
    if (!source) return { ...sheet, strikesByRule: strikes.includes(true) };
    const rules = strikingRules(source, strikes);
    const known = areFew(rules, sheet) ? rules.filter(({ formula }) => formula) : [];
    if (known.length > 0) strikeOut(sheet, known);
    return { ...sheet, strikesByRule: known.length < rules.length };
  });
}
