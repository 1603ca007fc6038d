import type { Wording } from './types';

export const french: Wording = {
  language: 'fra',
  purpose: {
    KID: [
      'document (?:contient|(?:vous )?fournit) (?:des|les) informations (?:essentielles|clés) (?:sur|concernant|relatives)',
    ],
    KIID: [
      "document fournit (?:des|les) informations (?:essentielles|clés) (?:aux investisseurs|(?:pour|à) l'investisseur)",
    ],
  },
  titles: ["document d'informations? clés?", "informations? clés? pour l'investisseur", 'reporting', 'rapport mensuel'],
  sections: {
    product: [
      'en quoi consiste (?:ce|le) (?:produit|fonds)',
      "(?:qu'est-ce que|quel est) ce produit",
      "de quel produit s'agit",
    ],
    risks: ["quels sont les risques et (?:qu'est-ce-que cela pourrait me rapporter|que|qu')"],
    default: ["que se passe-t[-']?-il si ([^?]{2,110}?),? n'est pas en mesure"],
    costs: ['que va me coûter cet investissement', 'quels sont les (?:coûts|frais)'],
    holding: ['combien de temps dois-je'],
  },
  kiidSections: [
    "objectifs? et politique d'investissement",
    'profile? de risque et (?:de )?(?:rendement|rémunération)',
  ],
  headings: {
    product: ['produit'],
    objective: ["objectifs?(?: et politique)?(?: d'investissement| de gestion| du (?:produit|fonds))?"],
    investor: [
      'investisseurs? (?:de détails? |particuliers? )?(?:visés?|ciblés?|cibles?|concernés?)',
      "profil de l'investisseur",
      '(?:type d.)?investisseurs? (?:de détail )?aux?quels?',
      'souscripteurs concernés',
      'public (?:visé|cible)',
      "type d'investisseurs? (?:de détail )?(?:visés?|ciblés?)",
      'clientèle (?:visée|cible)',
    ],
    other: [
      "type(?: de produit)?|durée(?: de vie)?|échéance|terme|(?:nom du )?dépositaire(?: du fonds)?|prestations d'assurance",
      'informations (?:complémentaires|supplémentaires|pratiques)|autres informations',
      'rachat et transaction|politique de distribution|affectation des (?:revenus|sommes distribuables)',
    ],
  },
  notes: [
    '^(?:le )?dépositaire|dépositaire(?: (?:du|de) [^.,]{3,40}?)? (?:est\\b|:)',
    "^(?:de|pour) plus (?:amples |d')informations|^des informations (?:complé|supplé)mentaires|informations \\(?pratiques",
    '^le prospectus|gratuitement|rapports? (?:annuels?|semestriels?)|documents sont disponibles',
  ],
  supervised: [
    "(?:du contrôle|de la (?:supervision|surveillance)|de (?:contrôler|superviser|surveiller)) (?:de\\b|d')? ([^:;]{3,90}?),? (?:en ce qui concerne|concernant|en (?:lien|relation) avec|par rapport au|au regard d|dans le cadre d)",
  ],
  parties: [
    "(?:l[ea] |l'|cet? )?(?:gestionnaire|gérant|société(?: de gestion(?: de portefeuille)?)?|sgp|initiateur(?: du (?:produit|priip))?|émetteur|garant|fonds|compartiment|produit|sicav|fcp|opc(?:vm)?|nous)",
  ],
  currencyWarning: ['(?<!,\\s)attention au risque de change'],
  totalCosts: ['coûts? tota(?:l|ux)', 'total des (?:coûts|frais)'],
  before: {
    name: ['nom(?: du (?:produit|fonds))?', 'dénomination', 'produit'],
    manufacturer: [
      "(?<!(?:web|internet|site|adresse|contact|coordonnées) de l')(?:initiateur|fabricant|concepteur|producteur)(?: d(?:u|es|e ce) (?:produit|priips?|fonds))?(?: \\([^)]{1,90}\\))?(?: :? nom)?\\)?(?: :| est\\b|$)(?: la société(?= (?!de|générale)[a-z]))?",
      '(?<!(?:web|internet|site) de la )société de gestion(?: :| est)',
      '(?:élaboré|initié|fabriqué|conçu|développé|est produit|émis|géré)e? par(?: la société de gestion)?',
      "(?<!de l')(?:émetteur|gestionnaire|promoteur) :",
    ],
    date: [
      'date (?:et heure )?de (?:la )?(?:production|publication|parution|rédaction|réalisation)',
      "date (?:de (?:la )?(?:dernière )?(?:révision|mise à jour)|d'(?:élaboration|établissement|édition|actualisation))",
      '(?:publié|produit|établi|rédigé|élaboré|mis à jour) le|date du (?:document|dic)|daté du|document en date du',
      '(?:exacte?s?|à jour|valables?|valides?|en vigueur) (?:au|à la date du|en date du|à (?:partir|compter) du)',
      "date (?::|d'effet|d'entrée en vigueur|de validité)|mise à jour :|version du",
      'données de ce (?:dic|document) sont (?:arrêtées )?au',
      "date d'émission(?! d(?:u|es) (?:produit|titre))",
    ],
    classCurrency: [
      "(?:devise|monnaie) de (?:la|cette) (?:classe|catégorie|part)(?: d'actions| de parts)?(?: est)?(?: l'| le| la)?",
      '(?:vos (?:actions|parts)|cette (?:classe|catégorie)) (?:seront|sont|est) libellées? en',
      'de cette (?:catégorie|classe) sont achetées et vendues en',
    ],
    currency: ['devise(?: du produit)?', 'monnaie', 'devise de (?:référence|comptabilité|libellé)'],
    holding: [
      "(?:période|durée|horizon) (?:minimale |minimum )?(?:de (?:détention|placement|conservation)|d'investissement) (?:minimale? |minimum )?(?:recommandé|conseillé|préconisé)e?",
      'période de détention (?:minimale )?requise|(?:période|durée) recommandée',
    ],
    investment: ["(?:exemple d')?investissements?(?: type| initial| unique)?", 'montant investi|exemple de placement'],
  },
  denominated: ['(?:libellé|exprimé)e?s? en'],
  assumedHolding: ['que vous (?:conservez|conserviez|gardez|détenez)'],
  shareClass: ["(?:classe|catégorie)(?: d'actions| de parts)?", 'part'],
  riskClass: [
    '([1-7]) (?:sur|/) 7(?! étant)',
    'classé[^.]{0,80}?(?:classe|catégorie|niveau)(?: de risque)? ([1-7])',
    '([1-7]) sur une échelle',
    '\\b(?:sri|isr|indicateur de risque(?: du produit)?) (?:=|:|est de|de) ([1-7])',
    '(?:classe|catégorie|niveau) de risque (?:de )?([2-6])',
  ],
  riskCategory: [
    '(?:classée?|se situe|figure|appartient) (?:dans la|à la|en|au) (?:catégorie|classe|niveau)(?: de risque)? ([1-7])',
  ],
  scenario: ['scénarios?(?: de)?'],
  scenarios: {
    stress: ['tensions?', 'stress', 'crise'],
    unfavourable: ['défavorable'],
    moderate: ['intermédiaire', 'modéré', 'moyen', 'médian', 'neutre'],
    favourable: ['favorable'],
  },
  costs: {
    entry: ["(?:coûts?|frais|droits?|commissions?) (?:d'entrée|à l'entrée|de souscription)"],
    exit: ['(?:coûts?|frais|droits?|commissions?) (?:de sortie|à la sortie|de rachat)'],
    ongoing: [
      '(?:frais|commissions?|coûts|honoraires) (?:de gestion(?! variable)|de fonctionnement|administratifs et)',
      'autres (?:coûts|frais) (?:récurrents|courants)',
    ],
    transaction: ["(?:coûts?|frais) (?:(?:de|des|liés aux) )?(?:transactions?|négociation|d'opération)"],
    performance: [
      '(?:commissions?|frais|coûts) (?:liée?s? (?:aux?|à la)|de) (?:résultats?|rendement|(?:sur-)?performances?)',
      '(?:commissions?|frais)(?: de gestion)? variables?',
    ],
  },
  ongoingCharges: ['frais courants', 'coûts récurrents'],
  costTable: ['(?:composition|répartition|ventilation) des (?:coûts|frais)'],
  costGroups: [
    '(?:coûts|frais) (?:ponctuels|uniques|récurrents|accessoires|prélevés)',
    'coûts (?:courants|permanents)',
    "coûts (?:d'|à l')entrée (?:ou|et)",
    "commissions? d'intéressement",
  ],
  noCharge: [
    "\\bn(?:e |')(?! compren| inclu| tien)(?:[a-z]+ ){1,3}(?:pas|aucune?)\\b(?! (?:encore|inclu|compris|connu|disponible))",
    '\\baucune?\\b',
    '^(?:néant|non applicable|sans objet|pas de)',
  ],
  ofInvestment: ["de la valeur de (?:votre |l')investissement", 'de votre investissement'],
  perYear: ['par an', 'chaque année'],
  perPeriod: ['(?:sur|pour|à la fin de) la période'],
  factsheet: {
    rates: ['frais|commission|coûts?\\b|droits? d'],
    numbers: ['(?:numéro|no|n°) de valeur|minimale?|(?:indicateur|niveau) de risque'],
    texts: [
      '\\bnom\\b|devise|monnaie|création|lancement|domicil|affectation|indice|gestion|gérant|dépositaire',
      "juridique|classification|classe d'acti|réplication|exercice|valorisation|durée|opcvm",
      'première (?:vl|valeur)|constitution|nationalité|distribution',
    ],
    subjects: ['fonds', 'compartiment', 'classe', 'part'],
    joiners: ['d[eu]s?', 'l[ae]', 'e[nt]', 'ou'],
    ofFund: [
      'forme juridique|dépositaire|société de gestion|domicil|devise du (?:fonds|compartiment)|création du (?:fonds|compartiment)',
    ],
    holdings: [
      "poids|pondération|portefeuille|quantité|valeur de marché|(?:% )?(?:de l'|d')?actif(?: net)?",
      '(?:\\d+ )?principa(?:les|ux) (?:lignes|positions|titres)(?: en portefeuille)?|inventaire',
    ],
  },
};
