import { readdirSync, readFileSync } from 'node:fs';

/** The peak memory of a process and all that it started, in MB. Linux only. */
export function peakMegabytes(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  const children = threads.flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  const own = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
  return children.reduce((sum, child) => sum + peakMegabytes(child), own / 1024);
}
