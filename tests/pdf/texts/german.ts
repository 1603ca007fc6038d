export const german = {
  locale: 'de-DE',
  title: 'Basisinformationsblatt',
  purpose:
    'Dieses Informationsblatt stellt Ihnen wesentliche Informationen über dieses Anlageprodukt zur Verfügung. Es handelt sich nicht um Werbematerial.',
  product: 'Produkt',
  dated: 'Datum der Erstellung des Basisinformationsblatts: 03.03.2026',
  what: 'Um welche Art von Produkt handelt es sich?',
  objective: [
    'Ziele',
    'Der Fonds strebt langfristiges Wachstum mit Aktien aus aller Welt an. Er hält mindestens 70 % seines Vermögens in Aktien und wird aktiv verwaltet.',
  ],
  investor: [
    'Kleinanleger-Zielgruppe',
    'Der Fonds richtet sich an Anleger mit Grundkenntnissen, die mehrere Jahre investiert bleiben und den Verlust ihres Kapitals tragen können.',
  ],
  term: ['Laufzeit', 'Der Fonds hat kein Fälligkeitsdatum.'],
  risks: 'Welche Risiken bestehen und was könnte ich im Gegenzug dafür bekommen?',
  riskClass:
    'Wir haben dieses Produkt auf einer Skala von 1 bis 7 in die Risikoklasse # eingestuft, wobei 4 einer mittleren Risikoklasse entspricht.',
  holding: 'Empfohlene Haltedauer: #',
  years: '5 Jahre',
  example: 'Anlagebeispiel: #',
  scenarios: ['Stressszenario', 'Pessimistisches Szenario', 'Mittleres Szenario', 'Optimistisches Szenario'],
  getBack: 'Was Sie nach Abzug der Kosten erhalten könnten',
  average: 'Jährliche Durchschnittsrendite',
  default: 'Was geschieht, wenn die # nicht in der Lage ist, die Auszahlung vorzunehmen?',
  costs: 'Welche Kosten entstehen?',
  composition: 'Zusammensetzung der Kosten',
  groups: [
    'Einmalige Kosten bei Einstieg oder Ausstieg',
    'Laufende Kosten pro Jahr',
    'Zusätzliche Kosten unter bestimmten Bedingungen',
  ],
  entry: [
    'Einstiegskosten',
    '# des Betrags, den Sie beim Einstieg in diese Anlage zahlen. Dies ist der Höchstbetrag, der Ihnen berechnet wird.',
  ],
  exit: [
    'Ausstiegskosten',
    'Wir berechnen keine Ausstiegsgebühr für dieses Produkt, die Person, die Ihnen das Produkt verkauft, kann jedoch eine Gebühr berechnen.',
  ],
  ongoing: [
    'Verwaltungsgebühren und sonstige Verwaltungs- oder Betriebskosten',
    '# des Werts Ihrer Anlage pro Jahr. Hierbei handelt es sich um eine Schätzung auf der Grundlage der tatsächlichen Kosten des letzten Jahres.',
  ],
  transaction: [
    'Transaktionskosten',
    '# des Werts Ihrer Anlage pro Jahr. Hierbei handelt es sich um eine Schätzung der Kosten, die anfallen, wenn wir die zugrunde liegenden Anlagen für das Produkt kaufen oder verkaufen.',
  ],
  performance: ['Erfolgsgebühren', 'Für dieses Produkt wird keine Erfolgsgebühr berechnet.'],
  howLong: 'Wie lange sollte ich die Anlage halten, und kann ich vorzeitig Geld entnehmen?',
};
