import { Box, Code, Skeleton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { t } from '../language.js';

const PATIENCE_MS = 60_000;

let frame: Promise<HTMLIFrameElement> | undefined;

/** Mermaid is large, so its frame is loaded when the first diagram is wanted. */
const loadFrame = () =>
  new Promise<HTMLIFrameElement>((resolve) => {
    const element = Object.assign(document.createElement('iframe'), {
      src: '/diagram-frame',
      className: 'diagram-frame',
      title: 'Mermaid',
      inert: true,
    });
    element.addEventListener('load', () => resolve(element));
    document.body.append(element);
  });

/** Resolves to the address of a picture, in which nothing can run, be clicked or be fetched. */
async function draw(source: string) {
  const { contentWindow } = await (frame ??= loadFrame());
  const { port1, port2 } = new MessageChannel();
  const svg = await new Promise<unknown>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE_MS);
    contentWindow?.postMessage(source, '*', [port2]);
  });
  if (typeof svg !== 'string') throw new Error('The diagram could not be drawn.');
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function Diagram({ source }: { source: string }) {
  const picture = useQuery({
    queryKey: ['diagram', source],
    queryFn: () => draw(source),
    staleTime: Infinity,
  });
  return (
    <Box my="sm">
      {picture.isPending && <Skeleton height={160} />}
      {picture.data && <img className="diagram" src={picture.data} alt={t('流程图', 'Flowchart')} />}
      <details className="citation" open={picture.isError}>
        <summary>
          {picture.isError
            ? t('未能绘制流程图，以下是其文字', 'The flowchart could not be drawn. Its text')
            : t('流程图的文字', 'The flowchart as text')}
        </summary>
        <Code block className="words">
          {source}
        </Code>
      </details>
    </Box>
  );
}
