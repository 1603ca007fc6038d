/** What the server loads with the page, and the browser asks for again. */
export const IMPORTS_PAGE = { limit: 25, offset: 0 };
