import { Tabs } from '@mantine/core';
import type { ComponentType } from 'react';
import { useLocation } from 'wouter';

type Section = [id: string, label: string, Content: ComponentType];

/** Tabs that each have an address. */
export function Sections({
  base,
  tab,
  sections: offered,
}: {
  base: string;
  tab: string | undefined;
  sections: (Section | false)[];
}) {
  const sections = offered.filter((section) => section !== false);
  const [, navigate] = useLocation();
  const [shown] = sections.find(([id]) => id === tab) ?? sections[0] ?? [];
  return (
    <Tabs value={shown} onChange={(id) => navigate(`${base}/${id ?? ''}`)} keepMounted={false}>
      <Tabs.List mb="md" className="sections">
        {sections.map(([id, label]) => (
          <Tabs.Tab key={id} value={id} fw={600}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {sections.map(([id, , Content]) => (
        <Tabs.Panel key={id} value={id}>
          <Content />
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
