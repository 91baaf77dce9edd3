// Run every suite in one process, so that they share their browsers.
'use strict';
const fs = require('node:fs');

for (const name of fs.readdirSync(__dirname)) {
  if (name.endsWith('.test.js')) require(`./${name}`);
}
