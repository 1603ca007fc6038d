export const italian = {
  locale: 'it-IT',
  title: 'Documento contenente le informazioni chiave',
  purpose:
    'Il presente documento fornisce informazioni chiave relative a questo prodotto d’investimento. Non si tratta di un documento promozionale.',
  product: 'Prodotto',
  dated: 'Data di realizzazione del documento: 3 marzo 2026',
  what: 'Cos’è questo prodotto?',
  objective: [
    'Obiettivi',
    'Il fondo mira alla crescita nel lungo periodo investendo in azioni di tutto il mondo. Detiene almeno il 70% del patrimonio in azioni.',
  ],
  investor: [
    'Investitori al dettaglio a cui si intende commercializzare il prodotto',
    'Il fondo è destinato a investitori con conoscenze di base che possono sostenere la perdita del proprio capitale.',
  ],
  term: ['Termine', 'Il fondo non ha una data di scadenza.'],
  risks: 'Quali sono i rischi e qual è il potenziale rendimento?',
  riskClass: 'Abbiamo classificato questo prodotto al livello # su 7, che corrisponde alla classe di rischio media.',
  holding: 'Periodo di detenzione raccomandato: #',
  years: '5 anni',
  example: 'Esempio di investimento: #',
  scenarios: ['Stress', 'Sfavorevole', 'Moderato', 'Favorevole'],
  getBack: 'Possibile rimborso al netto dei costi',
  average: 'Rendimento medio per ciascun anno',
  default: 'Cosa accade se # non è in grado di corrispondere quanto dovuto?',
  costs: 'Quali sono i costi?',
  composition: 'Composizione dei costi',
  groups: [
    'Costi una tantum di ingresso o di uscita',
    'Costi correnti registrati ogni anno',
    'Oneri accessori sostenuti in determinate condizioni',
  ],
  entry: [
    'Costi di ingresso',
    '# dell’importo pagato al momento della sottoscrizione dell’investimento. Questa è la cifra massima che può essere addebitata.',
  ],
  exit: [
    'Costi di uscita',
    'Non addebitiamo una commissione di uscita per questo prodotto, ma la persona che vende il prodotto può farlo.',
  ],
  ongoing: [
    'Commissioni di gestione e altri costi amministrativi o di esercizio',
    '# del valore dell’investimento all’anno. Si tratta di una stima basata sui costi effettivi dell’ultimo anno.',
  ],
  transaction: [
    'Costi di transazione',
    '# del valore dell’investimento all’anno. Si tratta di una stima dei costi sostenuti per l’acquisto e la vendita degli investimenti sottostanti per il prodotto.',
  ],
  performance: ['Commissioni di performance', 'Per questo prodotto non si applicano le commissioni di performance.'],
  howLong: 'Per quanto tempo devo detenerlo? Posso ritirare il capitale prematuramente?',
};
