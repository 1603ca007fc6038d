import { usePathname } from 'next/navigation';
import { HOME } from '@/lib/accounts/return-address';
import { useUniverse } from '../_parts/universe-switch';

interface Place {
  label: string;
  href: string;
  hint?: string;
  needsUniverse?: true;
}

export type Section = Place & { isCurrent: boolean };

/** The pages by the work that they serve. Those of a group without a title stand alone. */
const GROUPS: { title?: string; places: Place[] }[] = [
  {
    places: [
      { label: 'Data Hub', href: HOME },
      { label: 'Funds', href: '/funds' },
    ],
  },
  {
    title: 'Receive',
    places: [
      { label: 'Imports', href: '/imports', hint: 'Every file, and what it changed' },
      { label: 'Mappings', href: '/mappings', hint: 'What your firm has said about columns' },
      { label: 'Universe', href: '/universe', hint: 'The ISINs that you sell' },
      { label: 'Chasing', href: '/chasing', hint: 'What each sender still owes', needsUniverse: true },
    ],
  },
  {
    title: 'Check',
    places: [
      { label: 'Gaps', href: '/gaps', hint: 'What keeps ISINs from being Ready' },
      { label: 'Conflicts', href: '/conflicts', hint: 'Where two sources disagree' },
    ],
  },
  {
    title: 'Deliver',
    places: [
      { label: 'Deliveries', href: '/deliveries', hint: 'Drafts to approve, and the archive' },
      { label: 'Recipients', href: '/recipients', hint: 'Who gets which files' },
      { label: 'Layouts', href: '/layouts', hint: 'Exports in your own columns' },
    ],
  },
  { places: [{ label: 'API', href: '/api-reference' }] },
];

export function useSections(): { title?: string; sections: Section[] }[] {
  const pathname = usePathname();
  const page = pathname === '/' ? HOME : pathname;
  const { exists } = useUniverse();
  return GROUPS.map(({ title, places }) => ({
    title,
    sections: places
      .filter(({ needsUniverse }) => exists || !needsUniverse)
      .map((place) => ({ ...place, isCurrent: `${page}/`.startsWith(`${place.href}/`) })),
  }));
}
