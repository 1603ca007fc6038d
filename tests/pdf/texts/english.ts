export const english = {
  locale: 'en-GB',
  title: 'Key Information Document',
  purpose:
    'This document provides you with key information about this investment product. It is not marketing material.',
  product: 'Product',
  dated: 'This document is dated 3 March 2026.',
  what: 'What is this product?',
  objective: [
    'Objectives',
    'The fund seeks long-term growth from shares of companies worldwide. It holds at least 70% of its assets in shares and is actively managed.',
  ],
  investor: [
    'Intended retail investor',
    'The fund is meant for investors with basic knowledge who can stay invested for several years and can bear the loss of their capital.',
  ],
  term: ['Term', 'The fund has no maturity date.'],
  risks: 'What are the risks and what could I get in return?',
  riskClass: 'We have classified this product as # out of 7, which is a medium risk class.',
  holding: 'Recommended holding period: #',
  years: '5 years',
  example: 'Example investment: #',
  scenarios: ['Stress', 'Unfavourable', 'Moderate', 'Favourable'],
  getBack: 'What you might get back after costs',
  average: 'Average return each year',
  default: 'What happens if # is unable to pay out?',
  costs: 'What are the costs?',
  composition: 'Composition of costs',
  groups: [
    'One-off costs upon entry or exit',
    'Ongoing costs taken each year',
    'Incidental costs taken under specific conditions',
  ],
  entry: [
    'Entry costs',
    '# of the amount you pay in when entering this investment. This is the most you will be charged.',
  ],
  exit: [
    'Exit costs',
    'We do not charge an exit fee for this product, but the person selling you the product may do so.',
  ],
  ongoing: [
    'Management fees and other administrative or operating costs',
    '# of the value of your investment per year. This is an estimate based on actual costs over the last year.',
  ],
  transaction: [
    'Transaction costs',
    '# of the value of your investment per year. This is an estimate of the costs incurred when we buy and sell the underlying investments for the product. The actual amount will vary depending on how much we buy and sell.',
  ],
  performance: ['Performance fees', 'There is no performance fee for this product.'],
  howLong: 'How long should I hold it and can I take money out early?',
};
