// A worker that ends at once. `offline.js` loads it to make Chromium go on with an update.
self.close();
