import { holds } from '@/lib/standards/conditions';
import type { FieldSet } from '@/lib/standards/dating';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Standard, StandardId } from '@/lib/standards/types';
import { type Contribution, filledIds } from './contribution';

/** Fields that move together. */
export interface Group {
  title: string;
  /** The date that speaks for them, if the standard has one. */
  date?: string;
  /** The record keeps them for each period or listing. */
  isScoped?: true;
}

/** Fields that the fold treats alike: of one group, one market and one switched section. */
export interface Block {
  group: Group;
  market?: string;
  /** The Y/N field that switches them on. */
  switchId?: string;
}

interface Layout {
  groups: Group[];
  blocks: Map<string, Block>;
  /** Where the fields belong that the standard's table does not list. */
  rest: Block;
  scopedIds: string[];
}

export function idsIn({ fields }: Standard, { sections = [], fields: ids = [] }: FieldSet = {}): string[] {
  return fields.filter(({ id, section }) => ids.includes(id) || sections.includes(section)).map(({ id }) => id);
}

function layoutOf(standard: Standard): Layout {
  const { general, groups, rowScope, markets = [] } = standard.dating;
  const scopedIds = idsIn(standard, rowScope);
  const members = new Map<Group, string[]>(
    groups.map(({ title, date, ...set }) => [{ title, date }, [date, ...idsIn(standard, set)]]),
  );
  if (rowScope) members.set({ title: rowScope.title, date: general?.date, isScoped: true }, scopedIds);
  const rest: Block = { group: general ?? { title: 'Other data' }, market: markets.find(({ isMain }) => isMain)?.id };
  const marketIds = markets.map((market) => ({ market: market.id, ids: idsIn(standard, market) }));

  const distinct = [rest];
  const blockFor = (id: string): Block => {
    const [group = rest.group] = [...members].find(([, own]) => own.includes(id)) ?? [];
    const market = marketIds.find((other) => other.ids.includes(id))?.market ?? rest.market;
    const switchId = SWITCHES[standard.id].find((other) => other.id === id || other.fieldIds.includes(id))?.id;
    const known = distinct.find((it) => it.group === group && it.market === market && it.switchId === switchId);
    const block = known ?? { group, market, switchId };
    if (!known) distinct.push(block);
    return block;
  };
  const blocks = new Map(standard.fields.map(({ id }) => [id, blockFor(id)]));
  return { groups: [rest.group, ...members.keys()], blocks, rest, scopedIds };
}

const LAYOUTS = perStandard(layoutOf);

export const groupsOf = (standard: StandardId): Group[] => LAYOUTS[standard].groups;

/** The fields that belong to a period or a listing. */
export const scopedIdsOf = (standard: StandardId): string[] => LAYOUTS[standard].scopedIds;

export function blockOf(standard: StandardId, id: string): Block {
  const { blocks, rest } = LAYOUTS[standard];
  return blocks.get(id) ?? blocks.get(fieldOf(standard, id).baseId) ?? rest;
}

export const groupOf = (standard: StandardId, id: string): Group => blockOf(standard, id).group;

export const isGroupDate = (standard: StandardId, id: string): boolean => groupOf(standard, id).date === id;

/** The market that a row is for, unless it is for all. */
export function marketOf(row: Contribution): string | undefined {
  const market = STANDARDS[row.standard].dating.markets?.find(({ rowsWhen }) => holds(rowsWhen, row.values));
  const hasOthers = market?.isMain && filledIds(row).some((id) => blockOf(row.standard, id).market !== market.id);
  return hasOthers ? undefined : market?.id;
}
