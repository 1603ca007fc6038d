/** Templates that we don't take, each known by official headers that only it has. */
export const OTHER_TEMPLATES: { name: string; header: RegExp }[] = [
  { name: 'EET under openfunds ids (OFEE)', header: /^OFEE\d{6}/i },
  {
    name: 'FinDatEx TPT (Solvency II Tripartite Template)',
    header:
      /^\d{1,4}[a-z]?[_ ]+(?:TPT|Portfolio.identifying.data|Type.of.identification.code|CIC.code|(?:Clean.)?Market.(?:valuation|exposure)|Valuation.weight|Identification.code.of|Complete.SCR|Economic.zone|Coupon.(?:rate|payment)|Credit.quality.step)/i,
  },
  { name: 'FinDatEx CEPT (Comfort European PRIIPs Template)', header: /^\d{5}[_ ](?:.*[_ ])?CEPT(?:[_ ]|$)/i },
  { name: 'FinDatEx EFT (European Feedback Template)', header: /^\d{5}[_ ](?:.*[_ ])?EFT(?:[_ ]|$)/i },
  { name: 'DCPT (DC Workplace Pensions Template)', header: /^\d{5}[_ ](?:.*[_ ])?DCPT(?:[_ ]|$)/i },
  { name: 'FVPT (Fair Value Mechanism Template)', header: /^\d{5}[_ ](?:.*[_ ])?FVPT(?:[_ ]|$)/i },
  { name: 'openfunds portfolio holdings file', header: /^OFPH\d{6}/i },
  { name: 'openfunds dynamic data file (prices and distributions)', header: /^OFDY\d{6}/i },
];
