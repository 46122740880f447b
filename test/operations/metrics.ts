import { apiAt, eventually, logOf } from '../support/service.js';

/** The sum of a metric's samples whose labels include the given ones, from Prometheus's text format. */
export function sampled(text, name, labels = {}) {
  const wanted = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  const lines = text
    .split('\n')
    .filter((line) => line.split(/[{ ]/)[0] === name && wanted.every((label) => line.includes(label)));
  return lines.length > 0 ? lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0) : undefined;
}

/** Calls what a process serves on its CPIR_METRICS_PORT. */
export async function monitorOf(service) {
  const started = await eventually(() => logOf(service).find(({ msg }) => msg === 'Started'));
  return apiAt(started.monitorUrl, null);
}
