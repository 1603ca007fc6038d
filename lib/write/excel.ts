/** What Excel can open. */
export const EXCEL = { rows: 1_048_576, columns: 16_384, cellCharacters: 32_767 } as const;

const NARROWEST = 14;
const WIDEST = 60;
const PADDING = 3;

export const widthFor = (characters: number): number => Math.min(Math.max(characters + PADDING, NARROWEST), WIDEST);

/** Excel reads `_x0041_` as "A" (ECMA-376, 22.9.2.19). Neither library protects a text that contains such a sequence. */
export const literal = (text: string): string => text.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
