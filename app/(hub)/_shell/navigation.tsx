import { Box, Group, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Logo } from '@/app/_parts/logo';
import { HOME } from '@/lib/accounts/return-address';
import { type Section, useSections } from './sections';
import classes from './top-bar.module.css';

function SectionLink({ label, href, isCurrent }: Section): ReactElement {
  return (
    <Box
      component={Link}
      href={href}
      prefetch={false}
      className={href === HOME ? `${classes.link} ${classes.home}` : classes.link}
      visibleFrom={href === HOME ? undefined : 'md'}
      aria-current={isCurrent ? 'page' : undefined}
    >
      {label}
    </Box>
  );
}

function SectionMenu({ title, sections }: { title: string; sections: Section[] }): ReactElement {
  return (
    <Menu position="bottom-start" offset={0} width={300} shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <UnstyledButton
          className={classes.link}
          visibleFrom="md"
          aria-current={sections.some(({ isCurrent }) => isCurrent) || undefined}
        >
          {title} <IconChevronDown size={14} aria-hidden />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {sections.map(({ label, href, hint, isCurrent }) => (
          <Menu.Item
            key={href}
            component={Link}
            href={href}
            prefetch={false}
            aria-current={isCurrent ? 'page' : undefined}
          >
            <Text size="sm" fw={isCurrent ? 650 : 500}>
              {label}
            </Text>
            <Text size="xs" c="dimmed">
              {hint}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function Navigation(): ReactElement {
  return (
    <Group component="nav" aria-label="Main" gap={0} wrap="nowrap">
      <Logo />
      {useSections().flatMap(({ title, sections }) =>
        title ? (
          <SectionMenu key={title} title={title} sections={sections} />
        ) : (
          sections.map((section) => <SectionLink key={section.href} {...section} />)
        ),
      )}
    </Group>
  );
}
