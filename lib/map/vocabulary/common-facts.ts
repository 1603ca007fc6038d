/** Facts that fund lists commonly carry, each with the openfunds fields in which a list may give it. */
export const COMMON_FACTS: string[][] = [
  ['OFST020060', 'OFST010020', 'OFST010110'], // Name
  ['OFST005010'], // Umbrella
  ['OFST001000', 'OFST001020'], // Issuer or management company
  ['OFST001400', 'OFST001440'], // Custodian
  ['OFST020540', 'OFST010410', 'OFST062010'], // Currency
  ['OFST010010'], // Domicile
  ['OFST010240', 'OFST020560'], // Launch
  ['OFST062000'], // Listing date
  ['OFST062040'], // Exchange
  ['OFST452200', 'OFST452100', 'OFST452120', 'OFST452017'], // Running cost
  ['OFST020400'], // Distribution policy
  ['OFST023552'], // Distribution frequency
  ['OFST010900', 'OFST010901'], // Replication
  ['OFST023200', 'OFST023800'], // Benchmark
  ['OFST350100'], // Asset class
  ['OFST160100'], // Legal form
  ['OFST160039', 'OFST160040'], // UCITS
  ['OFST011000'], // Securities lending
  ['OFST024000'], // SRRI
  ['OFST020015'], // WKN
  ['OFST020010'], // Valor
  ['OFST020040'], // SEDOL
  ['OFST020005'], // CUSIP
  ['OFST020020', 'OFST060000'], // Bloomberg code
  ['OFST060010'], // RIC
];
