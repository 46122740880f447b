export interface ProcessStep {
  text: string;
  /** `to` counts steps from 1. */
  branches: { when: string; to: number }[];
}

/**
 * Only letters, digits and Chinese punctuation are written as they are, and the rest as Mermaid's entities. So is
 * the d of "direction", which Mermaid would read as a statement even inside quotes.
 */
const label = (text: string) =>
  `"${(text.trim() || '…').replace(/[^\p{L}\p{N}，。、；：！？（）《》“”…]|d(?=irection)/gu, (mark) => `#${mark.codePointAt(0) ?? 32};`)}"`;

/** Each step leads to the next, unless it has two branches or more, which then say where it leads. */
export function flowchartOf(steps: ProcessStep[]): string {
  const nodes: string[] = [];
  const edges: string[] = [];
  steps.forEach(({ text, branches }, index) => {
    const at = index + 1;
    const real = branches.filter(({ to }) => to >= 1 && to <= steps.length);
    nodes.push(real.length > 0 ? `s${at}{${label(text)}}` : `s${at}[${label(text)}]`);
    const goesOn = at < steps.length && real.length < 2 && !real.some(({ to }) => to === at + 1);
    if (goesOn) edges.push(`s${at} --> s${at + 1}`);
    for (const { when, to } of real) edges.push(`s${at} -->|${label(when)}| s${to}`);
  });
  return ['flowchart TD', ...nodes, ...edges].join('\n  ');
}
