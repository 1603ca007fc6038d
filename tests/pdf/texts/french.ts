export const french = {
  locale: 'fr-FR',
  title: 'Document d’informations clés',
  purpose:
    'Le présent document contient des informations essentielles sur le produit d’investissement. Il ne s’agit pas d’un document à caractère commercial.',
  product: 'Produit',
  dated: 'Date de production du document d’informations clés : 3 mars 2026',
  what: 'En quoi consiste ce produit ?',
  objective: [
    'Objectifs',
    'Le fonds vise la croissance à long terme en investissant dans des actions du monde entier. Il détient au moins 70 % de son actif en actions.',
  ],
  investor: [
    'Investisseurs de détail visés',
    'Le fonds s’adresse aux investisseurs qui ont des connaissances de base et peuvent supporter la perte de leur capital.',
  ],
  term: ['Durée', 'Le fonds n’a pas de date d’échéance.'],
  risks: 'Quels sont les risques et qu’est-ce que cela pourrait me rapporter ?',
  riskClass: 'Nous avons classé ce produit dans la classe de risque # sur 7, qui est une classe de risque moyenne.',
  holding: 'Période de détention recommandée : #',
  years: '5 ans',
  example: 'Exemple d’investissement : #',
  scenarios: ['Scénario de tensions', 'Scénario défavorable', 'Scénario intermédiaire', 'Scénario favorable'],
  getBack: 'Ce que vous pourriez obtenir après déduction des coûts',
  average: 'Rendement annuel moyen',
  default: 'Que se passe-t-il si # n’est pas en mesure d’effectuer les versements ?',
  costs: 'Que va me coûter cet investissement ?',
  composition: 'Composition des coûts',
  groups: [
    'Coûts ponctuels à l’entrée ou à la sortie',
    'Coûts récurrents prélevés chaque année',
    'Coûts accessoires prélevés sous certaines conditions',
  ],
  entry: [
    'Coûts d’entrée',
    '# du montant que vous payez au moment de l’entrée dans l’investissement. Il s’agit du montant maximal que vous paierez.',
  ],
  exit: [
    'Coûts de sortie',
    'Nous ne facturons pas de coût de sortie pour ce produit, mais la personne qui vous vend le produit peut le faire.',
  ],
  ongoing: [
    'Frais de gestion et autres frais administratifs et d’exploitation',
    '# de la valeur de votre investissement par an. Cette estimation se base sur les coûts réels au cours de l’année dernière.',
  ],
  transaction: [
    'Coûts de transaction',
    '# de la valeur de votre investissement par an. Il s’agit d’une estimation des coûts encourus lorsque nous achetons et vendons les investissements sous-jacents au produit.',
  ],
  performance: ['Commissions liées aux résultats', 'Aucune commission liée aux résultats n’existe pour ce produit.'],
  howLong: 'Combien de temps dois-je le conserver, et puis-je retirer de l’argent de façon anticipée ?',
};
