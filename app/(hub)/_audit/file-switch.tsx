import { Select, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { counted, DATA_TYPE_NAMES, moment } from '../_parts/wording';
import classes from './audit.module.css';

interface FileSwitchProps {
  /** The files of one upload. */
  files: ImportSummary[];
  id: string;
  onChange: (id: string) => void;
}

export function FileSwitch({ files, id, onChange }: FileSwitchProps): ReactNode {
  const file = files.find((candidate) => candidate.id === id);
  if (!file) return null;
  const facts = [
    DATA_TYPE_NAMES[file.data_type],
    counted(file.counts.rows, 'row'),
    file.sender && `from ${file.sender}`,
    `${file.uploaded_by}, ${moment(file.created_at)}`,
  ];
  return (
    <div className={classes.file}>
      {files.length > 1 ? (
        <Select
          aria-label="File"
          w={340}
          maw="100%"
          allowDeselect={false}
          data={files.map((option) => ({ value: option.id, label: option.filename }))}
          value={id}
          onChange={(chosen) => chosen && onChange(chosen)}
        />
      ) : (
        <Text fw={500} truncate title={file.filename}>
          {file.filename}
        </Text>
      )}
      <Text size="sm" c="dimmed" truncate visibleFrom="sm">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
