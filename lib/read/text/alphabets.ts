import type { Encoding } from 'iconv-lite';

export interface Alphabet {
  /** Its small letters beyond ASCII. */
  letters: string;
  /** Letters of which any text in the language has one. They tell it from a language that shares its bytes. */
  needs?: RegExp;
  /** Spellings that the language does not have. */
  never?: RegExp;
}

/** The languages of Windows-1252, Mac Roman and DOS 850. */
export const WESTERN: Record<string, Alphabet> = {
  French: { letters: 'àâæçéèêëîïôœùûüÿ', never: /è[aeiou]|ç[^aâeiouû]|ù.|à[a-z]|æ.*[éèêë]/ },
  German: { letters: 'äöüßé' },
  Dutch: { letters: 'áéèëíïóöúü', never: /è[aeiou]|á.*è|è.*[áí]/ },
  Italian: { letters: 'àèéìíòóùú', never: /[àèìòù]./ },
  Spanish: { letters: 'áéíñóúüºª', never: /ñ[^aeiouáéíóú]|[ºª][^s]/ },
  Catalan: { letters: 'àçèéíïòóúü', never: /è[aeo]|ç[^aàoóòusn]|[àèéíòóú].*[àèéíòóú]/ },
  Portuguese: { letters: 'áàâãçéêíóôõúüºª', never: /õ[^e]|ç[^aáâãoóôõuú]|[ºª][^s]/ },
  Nordic: { letters: 'åäæéöøü' },
  Icelandic: { letters: 'áðéíóúýþæöø', needs: /[íóú]/, never: /^ð|þ$|ø.*ý|ý.*ø/ },
  Estonian: { letters: 'äõöüšž', never: /õ$/ },
};

const CENTRAL: Encoding[] = ['windows-1250', 'iso-8859-2', 'cp852'];

/** The other languages, each with its code pages. The first wins a tie. */
export const OTHERS: Record<string, Alphabet & { pages: Encoding[] }> = {
  Czech: { pages: CENTRAL, letters: 'áčďéěíňóřšťúůýž', needs: /[áíý]/ },
  Slovak: { pages: CENTRAL, letters: 'áäčďéíĺľňóôŕšťúýž', needs: /[áíý]/ },
  Polish: { pages: CENTRAL, letters: 'ąćęłńóśźż' },
  Hungarian: { pages: CENTRAL, letters: 'áéíóöőúüű', needs: /[áé]/ },
  Turkish: { pages: ['windows-1254'], letters: 'âçğıİîöşûü', needs: /^(?=.*[ıİ]).*[çşü]/, never: /^ğ|[ai]ğ$/ },
  Romanian: { pages: CENTRAL, letters: 'ăâîşţ', needs: /[ăţ]/ },
  'Croatian and Slovene': { pages: CENTRAL, letters: 'čćđšž', needs: /č/ },
  Lithuanian: { pages: ['windows-1257'], letters: 'ąčęėįšųūž', needs: /[ėų]/ },
  Latvian: { pages: ['windows-1257'], letters: 'āčēģīķļņšūž', needs: /[āēī]/ },
  Greek: { pages: ['windows-1253'], letters: 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ', never: /ς.|[a-z]{2}/ },
  Cyrillic: { pages: ['windows-1251'], letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґјљњћђџ', never: /[a-z]{2}/ },
};
