import { memo, useEffect, useMemo, useRef } from 'react';
import type { Span } from '#src/domain/finding.js';
import { t } from '../language.js';
import { blocksOf, type Mark, piecesOf } from './marks.js';

const COPY_ID = 'marked-copy';

/** What is selected in the copy. The page holds the copy's own characters and no others, so lengths are offsets. */
export function selectedSpan(): Span | null {
  const [copy, selection] = [document.getElementById(COPY_ID), getSelection()];
  if (!copy || !selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  if (!copy.contains(range.startContainer)) return null;
  const before = document.createRange();
  before.setStart(copy, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = before.toString().length;
  // A triple click ends its selection in whatever follows the copy.
  return { start, end: Math.min(start + range.toString().length, copy.textContent.length) };
}

const Block = memo(
  function Block({ text, offset, marks }: { text: string; offset: number; marks: Mark[] }) {
    return (
      <div>
        {piecesOf(text, offset, marks).map(({ text: words, covering, closing }, index) =>
          covering[0] ? (
            <mark
              key={index}
              data-tone={(covering.find(({ active }) => active) ?? covering[0]).tone}
              data-active={covering.some(({ active }) => active) || undefined}
              data-numbers={covering.flatMap(({ number }) => number ?? []).join()}
              data-closing={closing.join() || undefined}
            >
              {words}
            </mark>
          ) : (
            words
          ),
        )}
      </div>
    );
  },
  (a, b) => a.text === b.text && JSON.stringify(a.marks) === JSON.stringify(b.marks),
);

const SETTLING_FRAMES = 6;

/**
 * Scrolls only the copy, since the page itself is following the list of findings. Blocks learn their height as
 * they come into view, which moves the mark, so it is followed for a few frames. Returns the way to stop.
 */
function revealActiveMark(copy: HTMLElement) {
  let request = 0;
  function follow(frames: number) {
    const frame = copy.getBoundingClientRect();
    const mark = copy.querySelector('[data-active]')?.getBoundingClientRect();
    if (mark && (mark.top < frame.top || mark.bottom > frame.bottom))
      copy.scrollBy(0, mark.top - frame.top - frame.height / 4);
    if (frames > 0) request = requestAnimationFrame(() => follow(frames - 1));
  }
  follow(SETTLING_FRAMES);
  return () => cancelAnimationFrame(request);
}

interface Props {
  text: string;
  marks: Mark[];
  active: number;
  onPick: (number: number) => void;
}

export function MarkedCopy({ text, marks, active, onPick }: Props) {
  const copy = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => blocksOf(text), [text]);

  useEffect(() => (copy.current ? revealActiveMark(copy.current) : undefined), [active]);

  /** Where findings overlap, each click goes to the next. */
  function pick(target: EventTarget) {
    const listed = target instanceof HTMLElement && target.dataset.numbers;
    if (!listed || selectedSpan()) return;
    const numbers = listed.split(',').map(Number);
    onPick(numbers[(numbers.indexOf(active) + 1) % numbers.length] ?? active);
  }

  return (
    <div
      id={COPY_ID}
      ref={copy}
      className="copy words"
      data-long={blocks.length > 3}
      lang="zh-CN"
      role="group"
      aria-label={t('文案', 'Copy')}
      tabIndex={0}
      onClick={({ target }) => pick(target)}
    >
      {blocks.map((block) => (
        <Block
          key={block.offset}
          {...block}
          marks={marks.filter(
            ({ start, end }) => start < block.offset + block.text.length && end > block.offset,
          )}
        />
      ))}
    </div>
  );
}
