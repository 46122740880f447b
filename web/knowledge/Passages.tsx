import { Anchor, Text } from '@mantine/core';
import { useState } from 'react';
import type { Passage } from '#src/domain/passage.js';
import type { Fields } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { t } from '../language.js';
import { Dialog } from '../parts/Dialog.js';
import { Empty } from '../parts/Empty.js';
import { Loaded } from '../parts/Loaded.js';
import { Pager } from '../parts/Records.js';
import { PassageText } from './PassageText.js';

export const PassageList = ({ passages }: { passages: Passage[] }) =>
  passages.map((passage) => (
    <div key={passage.id} className="entry">
      <Text size="sm" fw={600} mb={2} className="words">
        {passage.title}
      </Text>
      <PassageText passage={passage} />
    </div>
  ));

export function Passages({ filter }: { filter: Fields }) {
  const pages = usePages<Passage>('/v1/knowledge/passages', filter);
  return (
    <div>
      <Loaded query={pages.query}>
        {({ items }) =>
          items.length > 0 ? (
            <PassageList passages={items} />
          ) : (
            <Empty title={t('尚未收录条文', 'None of its articles is held')} />
          )
        }
      </Loaded>
      <Pager {...pages} />
    </div>
  );
}

/** The title of a regulation or a document, which opens it for reading. */
export function Readable({ title, note, filter }: { title: string; note: string; filter: Fields }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Anchor component="button" size="sm" fw={500} ta="left" onClick={() => setOpen(true)}>
        {title}
      </Anchor>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
      {open && (
        <Dialog size="xl" title={title} onClose={() => setOpen(false)}>
          <Passages filter={filter} />
        </Dialog>
      )}
    </>
  );
}
