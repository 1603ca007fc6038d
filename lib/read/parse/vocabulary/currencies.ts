const codes = (list: string): string[] => list.split(/\s+/);

/** ISO 4217, with CNH: the offshore renminbi is not in the standard, but share classes are issued in it. */
export const CURRENT_CURRENCIES =
  codes(`AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN BWP
  BYN BZD CAD CDF CHF CLF CLP CNH CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF
  GTQ GYD HKD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD
  MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR
  RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX
  USD UYI UYU UZS VED VES VND VUV WST XAF XAG XAU XCD XCG XDR XOF XPD XPF XPT YER ZAR ZMW ZWG`);

/** The currencies of nearly all share classes. A mistyped code is compared with these alone. */
export const USUAL_CURRENCIES = codes('EUR USD GBP CHF JPY SEK NOK DKK AUD CAD NZD SGD HKD CNH CNY PLN CZK HUF ZAR');

/** Withdrawn, but still in the data of older share classes. */
export const FORMER_CURRENCIES =
  codes(`ANG ATS BEF BGN BYR CUC CYP DEM EEK ESP FIM FRF GHC GRD HRK IEP ITL LTL LUF LVL MRO MTL
  NLG PTE ROL RUR SIT SKK SLL STD TRL VEF XEU ZMK ZWD ZWL`);

/** Quotations in hundredths, with their other spellings. Letter case matters: GBp is not GBP. */
export const MINOR_UNITS: Record<string, string[]> = {
  GBX: ['GBp', 'pence', 'Pence', 'Pence Sterling'],
  EUX: ['EUr', 'EUc'],
  USX: ['USd', 'USc'],
  ZAC: ['ZAr', 'ZAX'],
  ILA: ['ILs', 'ILX'],
};

/** Signs that name one currency only. "$", "¥" and "kr" do not. */
export const CURRENCY_SIGNS: Record<string, string> = {
  EUR: '€',
  GBP: '£ GB£',
  USD: 'US$ $US U$S',
  AUD: 'A$ AU$',
  CAD: 'C$ CA$ CAN$',
  NZD: 'NZ$',
  HKD: 'HK$',
  SGD: 'S$ SG$',
  BRL: 'R$',
  MXN: 'MX$ MEX$',
  TWD: 'NT$',
  JPY: 'JP¥ 円',
  CNY: 'CN¥',
  INR: '₹',
  KRW: '₩',
  ILS: '₪',
  TRY: '₺',
  RUB: '₽',
  THB: '฿',
};

/** Names in the trade, beside the formal ones that the runtime knows in each language. */
export const CURRENCY_NAMES: Record<string, string> = {
  EUR: 'euros, eurot',
  USD: 'US dollars, U.S. dollar, U.S. dollars, United States dollar, dollar US, dollar américain, dollaro USA, dólar USA, dollari statunitensi, dólares estadounidenses',
  GBP: 'sterling, pound sterling, pounds sterling, British pounds, GB pound, UK pound, Pfund Sterling, sterlina, Stg',
  CHF: 'Swiss francs, Franken, SFr, francs suisses, franchi svizzeri',
  JPY: 'yen',
  CNY: 'RMB, renminbi, yuan, yuan renminbi, Chinese renminbi',
  CNH: 'offshore renminbi, offshore RMB, offshore yuan, renminbi offshore',
  SEK: 'Skr, svenska kronor, Swedish kronor',
  NOK: 'Nkr, norske kroner, Norwegian kroner',
  DKK: 'Dkr, danske kroner, Danish kroner',
  PLN: 'zloty, złoty, zł',
  HUF: 'forint',
  CZK: 'Kč',
  ZAR: 'rand',
  ILS: 'NIS, shekel',
  DEM: 'Deutsche Mark, D-Mark',
};

/** In a header of capitals these name no currency. */
export const CODES_THAT_ARE_WORDS = ['ALL', 'TOP'];
