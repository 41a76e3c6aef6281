// What anywidget calls before any script of ours arrives, and Firefox 115 and Safari 16 lack.

AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
};

/** @type {{ withResolvers?: () => object }} */ (Promise).withResolvers ??= () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
};
