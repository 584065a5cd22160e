import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Program {
  url: string;
  pid: number;
  /** Sends the signal, and resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** Runs Node with these arguments, and waits for the address that the local program prints. */
export function startProgram(args: string[], env: Record<string, string> = {}): Promise<Program> {
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const exit = once(child, 'exit');
  return new Promise((resolve, reject) => {
    void exit.then(([code]) => reject(new Error(`The program ended with code ${String(code)}.`)));
    child.stdout.on('data', (text: Buffer) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      const stop: Program['stop'] = async (signal = 'SIGINT') => {
        child.kill(signal);
        return (await exit)[0];
      };
      if (url) resolve({ url: `${url}/`, pid: child.pid ?? 0, stop });
    });
  });
}
