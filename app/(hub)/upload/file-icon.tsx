import { IconFileTypeCsv, IconFileTypePdf, IconFileTypeXls, IconFileTypeZip } from '@tabler/icons-react';
import type { ReactElement } from 'react';

export function FileIcon({ name }: { name: string }): ReactElement {
  const Icon = /\.zip$/i.test(name)
    ? IconFileTypeZip
    : /\.pdf$/i.test(name)
      ? IconFileTypePdf
      : /\.xlsx?$/i.test(name)
        ? IconFileTypeXls
        : IconFileTypeCsv;
  return <Icon size={20} stroke={1.5} color="var(--mantine-color-dimmed)" style={{ flex: 'none' }} aria-hidden />;
}
