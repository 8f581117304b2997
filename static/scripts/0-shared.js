// What htmx does not do, in a file for each job. They are served as one script,
// so they share their top-level names. Every page works without them.
"use strict";

const find = (selector) => document.querySelector(selector);
