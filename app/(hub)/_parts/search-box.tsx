'use client';

import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';

interface SearchBoxProps extends Omit<TextInputProps, 'onChange' | 'label'> {
  label: string;
  onChange: (search: string) => void;
}

export function SearchBox({ label, onChange, ...input }: SearchBoxProps): ReactElement {
  return (
    <TextInput
      type="search"
      size="xs"
      w={210}
      maxLength={200}
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={14} aria-hidden />}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...input}
    />
  );
}
