import { useSyncExternalStore } from 'react';

type Language = 'zh' | 'en';

const KEY = 'cpir.language';
const listeners = new Set<() => void>();

// The copy and the rules are Chinese, and so is the page until someone chooses otherwise.
let language: Language = localStorage.getItem(KEY) === 'en' ? 'en' : 'zh';

/** The words for the chosen language. Both stand where they are used, so neither can be forgotten. */
export const t = <Words>(zh: Words, en: Words): Words => (language === 'zh' ? zh : en);

const declare = () => (document.documentElement.lang = t('zh-CN', 'en'));
declare();

export function switchLanguage() {
  language = t<Language>('en', 'zh');
  localStorage.setItem(KEY, language);
  declare();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draws a component, and all below it, again when the language changes. */
export const useLanguage = () => useSyncExternalStore(subscribe, () => language);

export const count = (number: number) => number.toLocaleString('en');

/** Such as "1 finding" or "3 findings". */
export const plural = (number: number, noun: string) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
