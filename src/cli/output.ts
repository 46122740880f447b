import type { Verdict } from '../domain/verdict.js';

export const EXIT = { pass: 0, verdict: 1, error: 2 } as const;

/** The exit code is the worst so far. With no verdict, something went wrong. */
export function exitFor(verdict: Verdict | null): void {
  const code = verdict === null ? EXIT.error : verdict === 'pass' ? EXIT.pass : EXIT.verdict;
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Copy and a model's words must not be able to drive the terminal. */
export const printable = (text: string) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

export const oneLine = (text: string) => printable(text).replace(/\s*\n\s*/g, ' ');

export const print = (text: string) => void process.stdout.write(`${text}\n`);

export const printJson = (value: unknown) => print(JSON.stringify(value));
