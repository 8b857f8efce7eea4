// publish/web/interpreter.py puts these before worker.js.
declare const LIBRARIES: Record<string, unknown[]>;
declare const FOLDS: Record<string, string>;
