// The build writes this file afresh: Pyodide's folder, and how many bytes the worker downloads.

export const BUILD = { runtime: "", bytes: 0 };
