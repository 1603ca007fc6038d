import type { FieldSet } from './dating';

/** The kinds of change on which a distributor must act, most pressing first. */
export const TOPICS = ['closure', 'risk_class', 'target_market', 'costs'] as const;
export type Topic = (typeof TOPICS)[number];

/** A standard's fields by topic. A field that two topics name belongs to the first. */
export type Watched = Partial<Record<Topic, FieldSet>>;
