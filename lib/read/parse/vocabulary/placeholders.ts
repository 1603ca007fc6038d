/** Never a value. In lower case, with their punctuation. */
export const PLACEHOLDER_MARKS = `n/a, n.a., n.a, n. a., n / a, n/a., na, [n/a], <na>, null, (null), nan,
  undefined, (blank), (empty), (leer), (vide), k.a., k. a., k.a, k/a, n.v., n/v, n.d., n.d, n/d, nc, n.c., n.c, n/c,
  s.o., s/o, n.v.t., n.v.t, nvt, n.b., i/t, i.a., e/t, b.d., b/d, s/d, n.z.,
  \\n, \\0, <null>, [null], {null}, #null, null., dbnull, system.dbnull, (none), <none>, <empty>, [empty], <blank>, [blank],
  (n/a), (na), (not set), <missing>, (missing), <nil>, [object object], invalid date, n.app., n.av., n/av, n/ap, -n/a-`;

/** Blank, unless the field can take the word itself. */
export const PLACEHOLDER_WORDS = `none, nil, nd, tbd, tba, tbc, unknown, not applicable, not available, no data, not disclosed,
  no minimum, nat, missing, empty, blank, not set, not specified, not provided, not known, no value, no information, to be confirmed,
  keine, kein, keiner, keine angabe, keine angaben, entfällt, unbekannt, nicht verfügbar, nicht anwendbar, nicht zutreffend,
  aucun, aucune, néant, sans objet, inconnu, non applicable, non disponible, non communiqué, non renseigné,
  nessuno, nessuna, non disponibile, non applicabile, sconosciuto,
  ninguno, ninguna, no aplica, no aplicable, no disponible, desconocido,
  geen, onbekend, niet van toepassing, niet beschikbaar,
  ingen, saknas, okänd, ej tillämpligt, ukendt, ukjent, ikke relevant, ikke oplyst, ikke aktuelt, ei tiedossa, ei sovellu,
  ei sovelleta, ei ole, inga, no procede, nenhum, não aplicável, non previsto, non previsti,
  brak, brak danych, nie dotyczy, não disponível, sem dados, sin datos, nicht angegeben, nicht bekannt`;

/** What a spreadsheet's error cells become when it is saved as text, in the vocabulary's languages. */
export const SPREADSHEET_ERRORS = `#n/a, #n/a n/a, #n/a field not applicable, #n/a invalid security, #na, #ref!, #value!, #div/0!, #name?, #num!, #null!, #spill!, #calc!, #error!,
  #nv, #bezug!, #wert!, #zahl!, #valeur!, #nom?, #nombre!, #n/d, #rif!, #valore!, #nome?,
  #¡ref!, #¡valor!, #¡div/0!, #¿nombre?, #¡num!, #n/b, #verw!, #waarde!, #deel/0!, #naam?, #getal!,
  #saknas!, #referens!, #värdefel!, #division/0!, #namn?, #i/t, #reference!, #værdi!, #verdi!, #navn?, #puuttuu!, #arvo!,
  #n/d!, #arg!, #adr!, #nazwa?, #dziel/0!`;
