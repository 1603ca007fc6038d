import { linksBetween, type SharedFacts } from '../shared-facts';

export const sharedFacts: SharedFacts = {
  links: [
    ...linksBetween('openfunds', 'eet', [
      ['OFST020060', '20020', 'related'], // Full Share Class Name
      ['OFST020540', '20030', 'same'], // Share Class Currency
      ['OFST001020', '10000', 'same'], // ManCo
      ['OFST001030', '10020', 'same'], // LEI Of ManCo
      ['OFST001021', '10030', 'related'], // Email Address Of ManCo
      ['OFST820170', '30220', 'related', { compared: false }], // Carbon footprint, which may be in another currency
    ]),
    ...linksBetween('emt', 'eet', [
      ['00030', '20020', 'related'], // Name
      ['00040', '20030', 'same'], // Currency
      ['00070', '10000', 'same'], // Manufacturer Name
      ['00073', '10020', 'same'], // Manufacturer LEI
      ['00074', '10030', 'related'], // Manufacturer Email
      ['05105', '20590', 'same'], // Considers sustainability preferences
    ]),
    ...linksBetween('ept', 'eet', [
      ['00050', '20020', 'related'], // Name
      ['00060', '20030', 'same'], // Currency
      ['00010', '10000', 'same'], // Manufacturer Name
      ['00016', '10020', 'same'], // Manufacturer LEI
      ['00017', '10030', 'related'], // Manufacturer Email
    ]),
  ],
  manufacturer: '10000',
};
