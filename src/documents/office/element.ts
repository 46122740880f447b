export type Attributes = Partial<Record<string, string>>;

export interface Element {
  name: string;
  attributes: Attributes;
  children: Element[];
  text: string;
}

/** The first element along a path of names. */
export const child = (element: Element | undefined, ...path: string[]) =>
  path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);

/** The outermost elements of this name beneath an element. */
export const descendants = (element: Element | undefined, name: string): Element[] =>
  element?.children.flatMap((each) => (each.name === name ? [each] : descendants(each, name))) ?? [];

/** An attribute that has a prefix, whichever it is: `val` finds `w:val`. */
export const prefixed = (element: Element | undefined, name: string) =>
  Object.entries(element?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1];

/** The `w:val` at the end of a path, which is how Word states a setting. */
export const setting = (element: Element | undefined, ...path: string[]) =>
  prefixed(child(element, ...path), 'val');

/** Office saves newer content twice, with a fallback for older programs. Only the first form is copy. */
export const shownChildren = ({ name, children }: Element) =>
  name === 'AlternateContent' ? children.slice(0, 1) : children;

/** The paragraphs of a shape, a table cell or a SmartArt diagram. Slide numbers and dates are left out. */
export const drawingParagraphs = (element: Element | undefined) =>
  descendants(element, 'p').map(({ children }) =>
    children
      .map((run) => (run.name === 'br' ? '\n' : run.name === 'r' ? (child(run, 't')?.text ?? '') : ''))
      .join(''),
  );
