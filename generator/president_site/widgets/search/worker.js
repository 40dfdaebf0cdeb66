// Indexing takes a second or more, which would freeze the page just as its visitor starts to type.
// The first message holds the index, and each later one a question. Lunr needs a classic worker.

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
