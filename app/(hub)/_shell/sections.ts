import { usePathname } from 'next/navigation';
import { HOME } from '@/lib/accounts/return-address';
import { useUniverse } from '../_parts/universe-switch';

const SECTIONS = [
  { label: 'Data Hub', href: HOME },
  { label: 'Funds', href: '/funds' },
  { label: 'Imports', href: '/imports' },
  { label: 'Conflicts', href: '/conflicts' },
  { label: 'Gaps', href: '/gaps' },
  { label: 'Recipients', href: '/recipients' },
  { label: 'Deliveries', href: '/deliveries' },
  { label: 'Universe', href: '/universe' },
  { label: 'Chasing', href: '/chasing', needsUniverse: true },
  { label: 'Layouts', href: '/layouts' },
  { label: 'Mappings', href: '/mappings' },
  { label: 'API', href: '/api-reference' },
];

export function useSections(): { label: string; href: string; isCurrent: boolean }[] {
  const pathname = usePathname();
  const page = pathname === '/' ? HOME : pathname;
  const { exists } = useUniverse();
  return SECTIONS.filter(({ needsUniverse }) => exists || !needsUniverse).map((section) => ({
    ...section,
    isCurrent: `${page}/`.startsWith(`${section.href}/`),
  }));
}
