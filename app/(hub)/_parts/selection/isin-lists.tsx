import { Group, Textarea } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import type { Selection } from '@/lib/contract/schemas/selection';
import { BuilderPanel } from './panel';

const ISIN_SHAPE = /^[A-Z]{2}[A-Z0-9]{9}\d$/;
const LISTS = [
  ['isins', 'Only these ISINs'],
  ['except', 'Except these ISINs'],
] as const;

const wordsIn = (text: string): string[] => [...new Set(text.toUpperCase().match(/[^\s,;"']+/g))];
const strayIn = (text: string): string | undefined => wordsIn(text).find((word) => !ISIN_SHAPE.test(word));
const listIn = (text: string): string[] | undefined => (wordsIn(text).length > 0 ? wordsIn(text) : undefined);

interface IsinListsProps {
  selection: Selection;
  onApply: (selection: Selection) => void;
  onClose: () => void;
}

/** The ISINs that a selection is confined to or leaves out, typed or pasted from a spreadsheet. */
export function IsinLists({ selection, onApply, onClose }: IsinListsProps): ReactElement {
  const [texts, setTexts] = useState({
    isins: selection.isins?.join('\n') ?? '',
    except: selection.except?.join('\n') ?? '',
  });
  const run = (): void => onApply({ ...selection, isins: listIn(texts.isins), except: listIn(texts.except) });
  return (
    <BuilderPanel
      title="Name ISINs"
      action={{ label: 'Apply', disabled: Object.values(texts).some(strayIn), run }}
      onClose={onClose}
    >
      <Group grow gap="xs" align="flex-start">
        {LISTS.map(([name, label]) => (
          <Textarea
            key={name}
            size="xs"
            rows={5}
            label={label}
            placeholder="One a line"
            styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
            error={strayIn(texts[name]) && `${strayIn(texts[name])} is not an ISIN.`}
            value={texts[name]}
            onChange={({ currentTarget: { value } }) => setTexts({ ...texts, [name]: value })}
          />
        ))}
      </Group>
    </BuilderPanel>
  );
}
