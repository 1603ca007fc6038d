import { PROLOG, SPREADSHEET_NS } from './xml';

const TEXT_FORMAT = 49;
const FIRST_OWN_FORMAT = 164;
const OWN_FORMATS = ['yyyy\\-mm\\-dd', 'yyyy\\-mm\\-dd\\ hh:mm:ss', 'yyyy\\-mm\\-dd\\ hh:mm'];

/** Grey, red and amber. They follow the two fills that Excel reserves. */
const FILL_COLOURS = ['FFE9ECEF', 'FFFFC9C9', 'FFFFEC99'];

const CELL_FORMATS = {
  general: { format: 0, font: 0, fill: 0 },
  text: { format: TEXT_FORMAT, font: 0, fill: 0 },
  date: { format: FIRST_OWN_FORMAT, font: 0, fill: 0 },
  seconds: { format: FIRST_OWN_FORMAT + 1, font: 0, fill: 0 },
  minutes: { format: FIRST_OWN_FORMAT + 2, font: 0, fill: 0 },
  header: { format: TEXT_FORMAT, font: 1, fill: 2 },
  error: { format: TEXT_FORMAT, font: 0, fill: 3 },
  warning: { format: TEXT_FORMAT, font: 0, fill: 4 },
};

/** The number by which a cell names each style. */
export const STYLE = Object.fromEntries(Object.keys(CELL_FORMATS).map((name, index) => [name, index])) as Record<
  keyof typeof CELL_FORMATS,
  number
>;

const counted = (tag: string, items: string[]): string => `<${tag} count="${items.length}">${items.join('')}</${tag}>`;

const numberFormats = OWN_FORMATS.map((code, i) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + i}" formatCode="${code}"/>`);
const fonts = ['', '<b/>'].map((weight) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`);
const fills = [
  '<patternFill patternType="none"/>',
  '<patternFill patternType="gray125"/>',
  ...FILL_COLOURS.map((rgb) => `<patternFill patternType="solid"><fgColor rgb="${rgb}"/></patternFill>`),
].map((pattern) => `<fill>${pattern}</fill>`);
const cellFormats = Object.values(CELL_FORMATS).map(
  ({ format, font, fill }) =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>`,
);

export const STYLES_XML = [
  `${PROLOG}<styleSheet xmlns="${SPREADSHEET_NS}">`,
  counted('numFmts', numberFormats),
  counted('fonts', fonts),
  counted('fills', fills),
  counted('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
  counted('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
  counted('cellXfs', cellFormats),
  counted('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
  '</styleSheet>',
].join('');
