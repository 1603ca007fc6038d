import { useEffect, useState } from 'react';
import type { FundRecordView } from '@/lib/contract/endpoints/funds';
import { splitKey } from '../../_parts/use-fields';
import { CELL_FILTERS, type CellFilter, cellsOf, type Section, shownSections } from './cell-filters';

/** So few fields fit about two screens, and need no folding. */
const FEW_CELLS = 24;

/** A field's key or a section's title to go to. A new object is a new jump. */
export interface Jump {
  to: string;
}

export interface Folding {
  filter: CellFilter;
  search: string;
  show: (filter: CellFilter, search: string) => void;
  sections: Section[];
  isOpen: (section: Section) => boolean;
  toggle: (section: Section) => void;
  setAllOpen: (isOpen: boolean) => void;
}

export const anchorOf = (name: string): string => `at-${name.toLowerCase().replace(/\W+/g, '-')}`;

interface View extends Pick<Folding, 'filter' | 'search'> {
  isAllOpen: boolean;
  /** By title, the sections that were opened or closed since. */
  toggled: Record<string, boolean>;
}

function viewOf(record: FundRecordView, filter: CellFilter, search: string): View {
  const count = shownSections(record, filter, search).flatMap(({ cells }) => cells).length;
  const isAllOpen = count <= FEW_CELLS || search.trim() !== '' || 'opensAll' in filter;
  return { filter, search, isAllOpen, toggled: {} };
}

/** Which of a record's fields are listed, and which sections are open. */
export function useFolding(record: FundRecordView, jump: Jump | undefined): Folding {
  const [view, setView] = useState(() => viewOf(record, CELL_FILTERS[0], ''));
  const [reached, setReached] = useState<{ jump: Jump; anchor: string }>();
  const sections = shownSections(record, view.filter, view.search);
  const isOpen = ({ title }: Section): boolean => view.toggled[title] ?? view.isAllOpen;

  // A field that was just added can be reached only once the record has been loaded again.
  if (jump && jump !== reached?.jump) {
    const cell = cellsOf(record).find(({ field: { key } }) => key === jump.to || splitKey(key).base === jump.to);
    const section = record.sections.find(({ title, cells }) => (cell ? cells.includes(cell) : title === jump.to));
    if (section) {
      const isListed = !cell || sections.some(({ cells }) => cells.includes(cell));
      const next = isListed ? view : viewOf(record, CELL_FILTERS[0], '');
      setView({ ...next, toggled: { ...next.toggled, [section.title]: true } });
      setReached({ jump, anchor: anchorOf(cell?.field.key ?? `section ${section.title}`) });
    }
  }
  useEffect(() => {
    const element = reached && document.getElementById(reached.anchor);
    element?.scrollIntoView({ block: element.tagName === 'LI' ? 'center' : 'start' });
    element?.querySelector('button')?.focus({ preventScroll: true });
  }, [reached]);

  return {
    ...view,
    show: (filter, search) => setView(viewOf(record, filter, search)),
    sections,
    isOpen,
    toggle: (section) => setView({ ...view, toggled: { ...view.toggled, [section.title]: !isOpen(section) } }),
    setAllOpen: (isAllOpen) => setView({ ...view, isAllOpen, toggled: {} }),
  };
}
