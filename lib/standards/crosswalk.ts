import { STANDARDS } from './standards';

export type { TemplateId } from './shared-facts';

const SHARED = Object.values(STANDARDS).map(({ sharedFacts }) => sharedFacts);

export const LINKS = SHARED.flatMap(({ links }) => links ?? []);
export const COMPARISONS = SHARED.flatMap(({ comparisons }) => comparisons ?? []);
export const TEMPLATE_IDS = SHARED.flatMap(({ templateIds }) => templateIds ?? []);
export const SUMS = SHARED.flatMap(({ sums }) => sums ?? []);
