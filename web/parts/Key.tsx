/** The key that presses a button. Screen readers are told through `aria-keyshortcuts` instead. */
export const Key = ({ children }: { children: string }) => (
  <kbd className="key" data-key={children} aria-hidden />
);
