import type { Review } from '../domain/review.js';
import type { Entry, Stretch } from './entries.js';
import { factRows, FINDING_COLUMNS, outlineOf, TITLE, type Block } from './outline.js';
import { escaped, materialName, SEVERITY_SHADES } from './wording.js';

const STYLE = `
@page { size: A4; margin: 18mm 16mm; @bottom-center { content: counter(page) " / " counter(pages); font-size: 9pt } }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #1a1a1a; background: #fff; overflow-wrap: anywhere;
  font: 15px/1.7 "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
h1 { text-align: center; font-size: 1.7em; letter-spacing: .15em }
h2 { font-size: 1.1em; margin: 1.5em 0 .5em; break-after: avoid }
p { margin: .2em 0 }
table { width: calc(100% - 1px); border-collapse: collapse; table-layout: fixed; font-size: .9em }
th, td { border: 1px solid #bbb; padding: .35em .5em; text-align: left; vertical-align: top; white-space: pre-wrap }
th { background: #f2f2f2 }
tr, .facts { break-inside: avoid }
.facts th { width: 17% }
.conclusion { font-size: 1.25em; font-weight: bold }
.note { color: #555; font-size: .9em }
.copy { border: 1px solid #bbb; padding: .7em 1em; white-space: pre-wrap }
.dismissed { color: #666 }
li { white-space: pre-wrap; margin: .2em 0 }
mark { color: inherit; text-decoration: underline; text-underline-offset: .25em }
sup { line-height: 0 }
sup a { color: #b42318; text-decoration: none }
${Object.entries(SEVERITY_SHADES)
  .map(([severity, shade]) => `.${severity} { background: #${shade} }`)
  .join('\n')}
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 10pt; line-height: 1.5 } }
@media screen and (max-width: 40rem) { .findings { overflow-x: auto } .findings table { min-width: 42rem } }`;

function stretch({ text, severity, closes }: Stretch): string {
  const numbers = closes.map(({ number }) => `<sup><a href="#finding-${number}">[${number}]</a></sup>`);
  return (severity ? `<mark class="${severity}">${escaped(text)}</mark>` : escaped(text)) + numbers.join('');
}

function findingRow(entry: Entry): string {
  const cells = FINDING_COLUMNS.map(({ heading, stressed, lines }) => {
    const paragraphs = lines(entry)
      .filter(Boolean)
      .map((line, index) => `<p>${stressed && index === 0 ? `<b>${escaped(line)}</b>` : escaped(line)}</p>`);
    const shaded = heading === '风险' && !entry.dismissed;
    return `<td${shaded ? ` class="${entry.severity}"` : ''}>${paragraphs.join('')}</td>`;
  });
  return `<tr id="finding-${entry.number}"${entry.dismissed ? ' class="dismissed"' : ''}>${cells.join('')}</tr>`;
}

function set(block: Block): string {
  switch (block.kind) {
    case 'conclusion':
      return `<p class="conclusion" style="color: #${block.ink}">${escaped(block.text)}</p>`;
    case 'text':
    case 'note':
      return `<p class="${block.kind}">${escaped(block.text)}</p>`;
    case 'list':
      return `<ol>${block.items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ol>`;
    case 'facts': {
      const rows = factRows(block.facts, block.across).map((facts) =>
        facts.map(([label, value]) => `<th scope="row">${label}</th><td>${escaped(value)}</td>`).join(''),
      );
      return `<table class="facts">${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
    }
    case 'copy':
      return `<div class="copy">${block.stretches.map(stretch).join('')}</div>`;
    case 'findings': {
      const head = FINDING_COLUMNS.map(
        ({ heading, width }) => `<th style="width: ${width}%">${heading}</th>`,
      );
      const body = block.entries.map(findingRow).join('\n');
      return `<div class="findings"><table><thead><tr>${head.join('')}</tr></thead><tbody>${body}</tbody></table></div>`;
    }
  }
}

/** The opinion as one page that loads nothing and runs nothing. */
export function reportHtml(review: Review): string {
  const chapters = outlineOf(review).map(
    ({ heading, blocks }) => `<h2>${heading}</h2>\n${blocks.map(set).join('\n')}`,
  );
  return `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${TITLE} - ${escaped(materialName(review))}</title>
<style>${STYLE}
</style>
</head>
<body>
<h1>${TITLE}</h1>
${chapters.join('\n')}
</body>
</html>
`;
}
