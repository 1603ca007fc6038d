const firstParent = process.ppid;

/** Resolves when the operator wants this process to end. */
export function stopRequest(): Promise<unknown> {
  return new Promise<unknown>((resolve) => {
    // The listeners stay, as Ctrl+C can arrive twice: from the terminal, and passed on by npm.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
    // npm passes a signal to the shell between us, and Debian's shell then ends without passing it further.
    if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
      setInterval(() => process.ppid !== firstParent && resolve('orphaned'), 200);
    }
  });
}
