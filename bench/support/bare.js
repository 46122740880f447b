import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { Client } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';

Runtime.install({ logger: new DefaultLogger('ERROR'), shutdownSignals: [] });

/** A review's steps, by whether each is a local activity. */
export const STEPS_AT = {
  rules: ['local', 'local'],
  standard: ['local', 'remote', 'remote', 'remote', 'remote', 'local', 'local'],
};

/** Gives `work` a function that runs a workflow of bare-workflows.js, on a worker in this process. */
export async function withBareWorker(address, work) {
  const connection = await NativeConnection.connect({ address });
  const [client, taskQueue] = [new Client({ connection }), 'bare'];
  const workflowsPath = fileURLToPath(new URL('bare-workflows.js', import.meta.url));
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath,
    activities: { nothing: async () => {} },
  });
  const run = (type, input) =>
    client.workflow.execute(type, { args: [input], taskQueue, workflowId: randomUUID() });
  try {
    return await worker.runUntil(() => work(run));
  } finally {
    await connection.close();
  }
}
