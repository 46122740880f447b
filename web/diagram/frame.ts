import type { Mermaid } from 'mermaid';

// Runs in the sandboxed frame. It is sent Mermaid source and a port, and answers with SVG, or null.

declare const mermaid: Mermaid;

const settings = {
  startOnLoad: false,
  securityLevel: 'strict',
  htmlLabels: false,
  suppressErrorRendering: true,
  theme: 'base',
  fontFamily: 'sans-serif',
  themeVariables: {
    primaryColor: '#eef4fc',
    primaryBorderColor: '#6a95d4',
    lineColor: '#5a6575',
    edgeLabelBackground: '#ffffff',
    fontSize: '14px',
  },
  flowchart: { useMaxWidth: false, rankSpacing: 32 },
} as const;

// A diagram's own directives may change none of these.
mermaid.initialize({
  ...settings,
  secure: ['secure', 'themeCSS', 'maxTextSize', 'maxEdges', ...Object.keys(settings)],
});

let drawn = 0;

addEventListener('message', ({ data, source, ports: [port] }: MessageEvent<string>) => {
  if (source !== parent) return;
  mermaid.render(`diagram-${++drawn}`, data).then(
    ({ svg }) => {
      // Mermaid writes HTML, and a picture must be XML.
      const picture = new DOMParser().parseFromString(svg, 'text/html').querySelector('svg');
      port?.postMessage(picture && new XMLSerializer().serializeToString(picture));
    },
    () => port?.postMessage(null),
  );
});
