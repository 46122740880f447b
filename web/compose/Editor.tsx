import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { Finding, Span } from '#src/domain/finding.js';
import { t, useLanguage } from '../language.js';
import { NONCE } from '../policy.js';

export interface EditorHandle {
  select: (span: Span) => void;
}

interface Props {
  text: string;
  /** The findings, and the text that their offsets are into. */
  hits: { text: string; findings: Finding[] } | undefined;
  onChange: (text: string) => void;
  ref: Ref<EditorHandle>;
}

const MARKS = { high: 'error', medium: 'warning', low: 'info' } as const;

/** CodeMirror draws only what is in view and moves underlines with each edit, which long copy needs. */
export function Editor({ text, hits, onChange, ref }: Props) {
  const language = useLanguage();
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const current = useEffectEvent(() => text);

  useEffect(() => {
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: current(),
      extensions: [
        history(),
        keymap.of([{ key: 'Enter', run: insertNewline }, ...standardKeymap, ...historyKeymap]),
        placeholder(
          t(
            '在此粘贴或输入文案，命中规则的用语会即时标出。',
            'Paste or type the copy. Rule hits are underlined as you go.',
          ),
        ),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(NONCE),
        EditorView.contentAttributes.of({ 'aria-label': t('文案', 'Copy'), tabindex: '0' }),
        // A dropped file is for the form around the editor.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    editor.focus();
    return () => editor.destroy();
  }, [language]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || (hits && hits.text !== editor.state.doc.toString())) return;
    const marks = (hits?.findings ?? []).flatMap(({ start: from, end: to, severity, title, suggestion }) =>
      from === null || to === null
        ? []
        : [{ from, to, severity: MARKS[severity], message: `${title}：${suggestion}` }],
    );
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [hits, language]);

  useImperativeHandle(ref, () => ({
    select({ start, end }) {
      if (!view.current || end > view.current.state.doc.length) return;
      view.current.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true });
      view.current.focus();
    },
  }));

  return <div ref={host} className="editor" />;
}
