import { Button, Stack } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { Span } from '#src/domain/finding.js';
import { hasEnded, type Review } from '#src/domain/review.js';
import { AddDialog } from '../decide/AddDialog.js';
import { type GivenRuling, useDraft } from '../decide/draft.js';
import { KeysDialog, useKeys } from '../decide/keys.js';
import { useNextPiece } from '../decide/next.js';
import { RulingButtons } from '../decide/RulingButtons.js';
import { DismissDialog, EditDialog } from '../decide/RulingDialogs.js';
import { SignBar } from '../decide/SignBar.js';
import { SignDialog } from '../decide/SignDialog.js';
import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { Key } from '../parts/Key.js';
import { CopyPanel } from './CopyPanel.js';
import { cardId } from './FindingCard.js';
import { Findings } from './Findings.js';
import { selectedSpan } from './MarkedCopy.js';
import { Record } from './Record.js';
import { Changes, Claims, Doubts, Withdrawn } from './Remarks.js';
import { awaitsRuling, type Item, itemsOf } from './review.js';

type Open =
  | { dialog: 'edit' | 'dismiss'; item: Item }
  | { dialog: 'add'; span: Span | null }
  | { dialog: 'sign' | 'keys' };

/** The copy beside its findings, where a reviewer rules on each and signs. */
export function Desk({ review, children }: { review: Review; children: ReactNode }) {
  const reviewing = useRole('reviewer') && hasEnded(review.status) && review.attempt > 0;
  const draft = useDraft(review, reviewing);
  const items = itemsOf(review.findings, draft.sheet);
  const [place, setPlace] = useState({ number: 1, follow: false });
  const [open, setOpen] = useState<Open>();
  const nextPiece = useNextPiece(review);
  const active = Math.max(1, Math.min(place.number, items.length));
  const current = items[active - 1];

  useEffect(() => {
    const card = place.follow ? document.getElementById(cardId(place.number)) : null;
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  const goTo = (number: number) => setPlace({ number: Math.max(1, number), follow: true });
  const close = () => setOpen(undefined);
  const add = () => setOpen({ dialog: 'add', span: selectedSpan() });

  /** After a ruling, on to the next finding that has none. */
  const rule = (item: Item, ruling: GivenRuling) => {
    draft.rule(item, ruling);
    close();
    const waiting = items.filter((other) => other.number !== item.number && awaitsRuling(other));
    goTo((waiting.find(({ number }) => number > item.number) ?? waiting[0] ?? item).number);
  };
  const act = (action: 'accept' | 'edit' | 'dismiss', item: Item | undefined) => {
    if (!item?.finding) return;
    if (action === 'accept') rule(item, { action: 'accepted' });
    else setOpen({ dialog: action, item });
  };
  const sign = () => {
    draft.begin();
    setOpen({ dialog: 'sign' });
  };

  useKeys({
    next: () => goTo(Math.min(active + 1, items.length)),
    previous: () => goTo(active - 1),
    help: () => setOpen({ dialog: 'keys' }),
    ...(reviewing && { nextPiece }),
    ...(draft.deciding && {
      ...{ add, sign },
      accept: () => act('accept', current),
      edit: () => act('edit', current),
      dismiss: () => act('dismiss', current),
    }),
  });

  return (
    <>
      <div className="columns">
        <CopyPanel
          {...{ review, items, active }}
          onPick={goTo}
          actions={
            draft.deciding && (
              <Button
                size="xs"
                variant="default"
                aria-keyshortcuts="N"
                rightSection={<Key>N</Key>}
                onClick={add}
              >
                {t('补充问题', 'Add a finding')}
              </Button>
            )
          }
        />
        <Stack gap={10}>
          <Doubts review={review} />
          <Changes review={review} />
          <Findings
            {...{ review, items, active }}
            onPick={goTo}
            onFocus={(number) =>
              setPlace((before) => (before.number === number ? before : { number, follow: false }))
            }
            actions={(item) =>
              draft.deciding && (
                <RulingButtons
                  item={item}
                  active={item === current}
                  onAct={(action) => act(action, item)}
                  onRemove={() => draft.remove(item)}
                />
              )
            }
          />
          <Claims review={review} />
          <Withdrawn review={review} />
          {children}
          <Record review={review} />
        </Stack>
      </div>
      {reviewing && (
        <SignBar
          {...{ draft, items }}
          onSign={sign}
          onNext={nextPiece}
          onHelp={() => setOpen({ dialog: 'keys' })}
        />
      )}
      {open?.dialog === 'edit' && <EditDialog item={open.item} onRule={rule} onClose={close} />}
      {open?.dialog === 'dismiss' && <DismissDialog item={open.item} onRule={rule} onClose={close} />}
      {open?.dialog === 'sign' && <SignDialog {...{ review, draft, items }} onClose={close} />}
      {open?.dialog === 'keys' && <KeysDialog onClose={close} />}
      {open?.dialog === 'add' && (
        <AddDialog
          text={review.text}
          span={open.span}
          onClose={close}
          onAdd={(finding) => {
            draft.add(finding);
            close();
            goTo(items.length + 1);
          }}
        />
      )}
    </>
  );
}
