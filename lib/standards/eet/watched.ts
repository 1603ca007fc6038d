import type { Watched } from '../watched';

/** The sustainability preferences that a product meets are part of its target market. */
export const watched: Watched = { target_market: { sections: ['classification', 'target_market'] } };
