/** How a header marks the language of its column, by ISO 639-1 code. The code itself is a mark too. */
export const LANGUAGE_MARKS: Record<string, string> = {
  en: 'eng, English, englisch, anglais, inglese, inglés, Engels, engelsk, engelska',
  de: 'deu, ger, German, deutsch, allemand, tedesco, alemán, Duits',
  fr: 'fra, fre, French, französisch, français, francese, francés, Frans',
  it: 'ita, Italian, italienisch, italien, italiano',
  es: 'spa, esp, Spanish, spanisch, espagnol, spagnolo, español',
  nl: 'nld, dut, Dutch, niederländisch, néerlandais, Nederlands',
  sv: 'swe, Swedish, svenska',
  da: 'dan, Danish, dansk',
  no: 'nor, Norwegian, norsk',
  fi: 'fin, Finnish, suomi',
  pl: 'pol, Polish, polski',
  pt: 'Portuguese, português',
};
