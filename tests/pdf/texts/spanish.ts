export const spanish = {
  locale: 'es-ES',
  title: 'Documento de datos fundamentales',
  purpose:
    'Este documento le proporciona información fundamental que debe conocer sobre este producto de inversión. No se trata de material comercial.',
  product: 'Producto',
  dated: 'Fecha de elaboración del documento: 3 de marzo de 2026',
  what: '¿Qué es este producto?',
  objective: [
    'Objetivos',
    'El fondo busca el crecimiento a largo plazo invirtiendo en acciones de todo el mundo. Mantiene al menos el 70 % de su patrimonio en acciones.',
  ],
  investor: [
    'Inversor minorista al que va dirigido',
    'El fondo se dirige a inversores con conocimientos básicos que pueden soportar la pérdida de su capital.',
  ],
  term: ['Plazo', 'El fondo no tiene fecha de vencimiento.'],
  risks: '¿Qué riesgos corro y qué podría obtener a cambio?',
  riskClass:
    'Hemos clasificado este producto en la clase de riesgo # en una escala de 7, en la que 4 significa un riesgo medio.',
  holding: 'Período de mantenimiento recomendado: #',
  years: '5 años',
  example: 'Ejemplo de inversión: #',
  scenarios: ['Tensión', 'Desfavorable', 'Moderado', 'Favorable'],
  getBack: 'Lo que podría recibir tras deducir los costes',
  average: 'Rendimiento medio cada año',
  default: '¿Qué pasa si # no puede pagar?',
  costs: '¿Cuáles son los costes?',
  composition: 'Composición de los costes',
  groups: [
    'Costes únicos de entrada o salida',
    'Costes corrientes detraídos cada año',
    'Costes accesorios detraídos en condiciones específicas',
  ],
  entry: [
    'Costes de entrada',
    '# del importe que pagará usted al realizar esta inversión. Se trata de la cantidad máxima que se le cobrará.',
  ],
  exit: [
    'Costes de salida',
    'No cobramos una comisión de salida por este producto, pero es posible que la persona que se lo venda sí lo haga.',
  ],
  ongoing: [
    'Comisiones de gestión y otros costes administrativos o de funcionamiento',
    '# del valor de su inversión al año. Se trata de una estimación basada en los costes reales del último año.',
  ],
  transaction: [
    'Costes de operación',
    '# del valor de su inversión al año. Se trata de una estimación de los costes en que incurrimos al comprar y vender las inversiones subyacentes del producto.',
  ],
  performance: ['Comisiones de rendimiento', 'No se aplica ninguna comisión de rendimiento a este producto.'],
  howLong: '¿Cuánto tiempo debo mantener la inversión, y puedo retirar dinero de manera anticipada?',
};
