export const portuguese = {
  locale: 'pt-PT',
  title: 'Documento de Informação Fundamental',
  purpose:
    'O presente documento fornece-lhe informação fundamental sobre este produto de investimento. Não constitui um elemento de promoção comercial.',
  product: 'Produto',
  what: 'Em que consiste este produto?',
  objective: [
    'Objetivos',
    'O fundo investe em ações de todo o mundo e procura a valorização do capital a longo prazo.',
  ],
  investor: [
    'Tipo de investidor não profissional ao qual se destina',
    'O fundo destina-se a investidores que suportem perdas e tenham um horizonte longo.',
  ],
  term: ['Prazo', 'O fundo tem duração indeterminada.'],
  risks: 'Quais são os riscos e qual poderá ser o meu retorno?',
  riskClass:
    'Classificamos este produto na categoria # numa escala de 1 a 7, que corresponde a uma categoria de risco médio.',
  holding: 'Período de detenção recomendado: #',
  years: '5 anos',
  example: 'Exemplo de investimento: #',
  scenarios: ['Stress', 'Desfavorável', 'Moderado', 'Favorável'],
  getBack: 'Valor que poderá receber após dedução dos custos',
  average: 'Retorno médio anual',
  default: 'O que sucede se a # não puder pagar?',
  costs: 'Quais são os custos?',
  composition: 'Composição dos custos',
  groups: [
    'Custos pontuais de entrada ou saída',
    'Custos recorrentes cobrados anualmente',
    'Custos acessórios cobrados em condições específicas',
  ],
  entry: ['Custos de entrada', '# do montante que paga ao entrar neste investimento.'],
  exit: ['Custos de saída', 'Não cobramos uma comissão de saída para este produto.'],
  ongoing: [
    'Comissões de gestão e outros custos administrativos ou operacionais',
    '# do valor do seu investimento por ano. Trata-se de uma estimativa baseada nos custos efetivos do último ano.',
  ],
  transaction: [
    'Custos de transação',
    '# do valor do seu investimento por ano. Trata-se de uma estimativa dos custos incorridos ao comprar e vender.',
  ],
  performance: ['Comissões de desempenho', 'Não existe comissão de desempenho para este produto.'],
  howLong: 'Por quanto tempo devo manter o produto? E posso fazer mobilizações antecipadas de capital?',
  dated: 'Data de elaboração do documento: 3 de março de 2026',
};
