// Runs the search in a worker, as indexing takes a second or more and would freeze the page. The
// first message holds the index, and each later one a question. Lunr needs a classic worker.

/** @type {(question: string) => unknown} */
let find;

self.onmessage = async ({ data, ports: [reply] }) => {
  try {
    if (find) return reply.postMessage(find(data));
    importScripts("lunr.js");
    find = (await import("./finder.js")).finder(Reflect.get(self, "lunr"), data);
    reply.postMessage(null);
  } catch (error) {
    reply.postMessage(new Error(String(error)));
  }
};
