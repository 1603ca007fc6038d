import Image from 'next/image';
import type { ReactNode } from 'react';

export function Logo({ size = 28 }: { size?: number }): ReactNode {
  return <Image src="/icon.svg" alt="Logo" width={size} height={size} loading="eager" />;
}
