declare module 'core-js/actual/iterator/index.js';
declare module 'core-js/actual/array-buffer/transfer-to-fixed-length.js';
