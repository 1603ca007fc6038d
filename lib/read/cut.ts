const HALF_CHARACTER = /[\uD800-\uDBFF]$/;

/** The start of a text, with an ellipsis if there is more. It never ends in half a character, which PostgreSQL rejects. */
export const cut = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(HALF_CHARACTER, '')}…` : text;
