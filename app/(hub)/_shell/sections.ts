import { usePathname } from 'next/navigation';
import { HOME } from '@/lib/accounts/return-address';

const SECTIONS = [
  { label: 'Data Hub', href: HOME },
  { label: 'Funds', href: '/funds' },
  { label: 'Imports', href: '/imports' },
  { label: 'Conflicts', href: '/conflicts' },
  { label: 'Gaps', href: '/gaps' },
  { label: 'Mappings', href: '/mappings' },
  { label: 'API', href: '/api-reference' },
];

export function useSections(): { label: string; href: string; isCurrent: boolean }[] {
  const pathname = usePathname();
  const page = pathname === '/' ? HOME : pathname;
  return SECTIONS.map((section) => ({ ...section, isCurrent: `${page}/`.startsWith(`${section.href}/`) }));
}
