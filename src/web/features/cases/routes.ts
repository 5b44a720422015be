import { PAGES, pagesUnder } from '#rules/pages';

export const CASE_ROUTES = pagesUnder(PAGES.cases);
export const CLIENT_ROUTES = pagesUnder(PAGES.clients);
