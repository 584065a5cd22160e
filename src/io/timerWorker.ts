// A hidden page's timers are slowed to one a second, then one a minute. A worker's are not.
addEventListener('message', ({ data: [id, delayMs] }: MessageEvent<[number, number]>) => {
  setTimeout(() => postMessage(id), delayMs);
});
