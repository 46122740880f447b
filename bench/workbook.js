// Reads a 50,000-row workbook and writes its ledger, with the rules' real findings on each row.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { readList } from '../dist/documents/read.js';
import { verdictOf } from '../dist/domain/verdict.js';
import { loadLibrary } from '../dist/knowledge/library.js';
import { writeLedger } from '../dist/reports/export.js';
import { sheetPath, workbookParts, Worksheet } from '../dist/reports/workbook.js';
import { createScreener } from '../dist/screening/screener.js';

const ROWS = 50_000;
const TARGET_SECONDS = 30;
const AS_OF = '2026-10-01';
const FILLER =
  '本产品由保险公司承保，保险责任、责任免除和退保损失以合同条款为准，请在投保前仔细阅读，如有疑问可致电客户服务热线。';
const COPY = ['年金保险保本保息，比存款划算。', '欢迎到网点了解家庭保障方案。', '贷款秒到账，不看征信。'].map(
  (claim) => claim + FILLER,
);

function workbook() {
  const headings = ['序号', '物料编号', '提交部门', '渠道', '文案内容'];
  const sheet = new Worksheet(headings.map((heading) => ({ heading, width: 20 })));
  function* xml() {
    yield sheet.start();
    for (let row = 0; row < ROWS; row++) {
      yield sheet.row([
        row + 1,
        String(row).padStart(6, '0'),
        '个险部',
        '公众号',
        `${COPY[row % COPY.length]}（${row}）`,
      ]);
    }
    yield sheet.end({ filter: false });
  }
  const zip = new ZipFile();
  for (const [path, part] of workbookParts(['清单'])) zip.addBuffer(Buffer.from(part), path);
  zip.addReadStream(Readable.from(xml(), { objectMode: false }), sheetPath(1));
  zip.end();
  return buffer(zip.outputStream);
}

async function timed(what, work) {
  const delay = monitorEventLoopDelay();
  delay.enable();
  const start = performance.now();
  const result = await work();
  const seconds = (performance.now() - start) / 1000;
  // The monitor sees a stall only on the tick after it.
  await new Promise((resolve) => setTimeout(resolve, 30));
  delay.disable();
  const verdict = seconds <= TARGET_SECONDS ? 'met' : 'MISSED';
  const stall = Math.round(delay.max / 1e6);
  console.log(
    `${what}: ${seconds.toFixed(1)} s (target ${TARGET_SECONDS} s, ${verdict}); longest stall of the main thread ${stall} ms`,
  );
  return result;
}

const bytes = await workbook();
const { columns, items } = await timed(`Read a workbook of ${ROWS} rows`, () =>
  readList({ name: 'list.xlsx', bytes }),
);
if (items.length !== ROWS) throw new Error(`Read ${items.length} rows.`);

const screener = createScreener(await loadLibrary());
const screened = COPY.map((text) => screener.screen({ text, asOf: AS_OF, channel: 'online' }));
const shared = {
  status: 'completed',
  depth: 'rules',
  asOf: AS_OF,
  meaningChecked: false,
  file: null,
  doubts: [],
  withdrawn: [],
  decision: null,
  error: null,
  versions: { rules: 'bench', prompts: null, model: null },
};
let findingCount = 0;
async function* rows() {
  for (const [index, { ref, text, cells }] of items.entries()) {
    const { findings } = screened[index % COPY.length];
    findingCount += findings.length;
    yield {
      cells,
      review: { ...shared, id: crypto.randomUUID(), ref, text, findings, verdict: verdictOf(findings, []) },
    };
  }
}

const folder = await mkdtemp(join(tmpdir(), 'cpir-bench-'));
try {
  const path = join(folder, 'ledger.xlsx');
  await timed('Write its ledger', () => writeLedger(columns, rows(), createWriteStream(path)));
  const megabytes = (count) => (count / 2 ** 20).toFixed(0);
  const peak = megabytes(process.resourceUsage().maxRSS * 1024);
  console.log(
    `Ledger: ${findingCount} findings, ${megabytes((await stat(path)).size)} MB. Peak memory of the whole run: ${peak} MB`,
  );
} finally {
  await rm(folder, { recursive: true });
}
