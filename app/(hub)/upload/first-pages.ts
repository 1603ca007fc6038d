import { LISTED } from '../_parts/wording';

/** What the server loads with the page, and the browser asks for again. */
export const COVERAGE_PAGE = { limit: 10, offset: 0 };
export const RECENT_PAGE = { limit: LISTED, offset: 0 };
