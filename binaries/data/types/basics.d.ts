// What every realm has. docs/reference/script-api.md describes it.

/// <reference path="tiles.d.ts" />

declare const global: typeof globalThis;
/** Writes to stdout, with no newline added. */
declare function print(...parts: unknown[]): void;
/** Writes to stderr, with the file and line. */
declare function log(...parts: unknown[]): void;
/** Writes to stderr, with the file and line. */
declare function warn(...parts: unknown[]): void;
/** Writes to stderr, with the file and line. The match goes on. */
declare function error(...parts: unknown[]): void;
/** A structured copy, which has no prototypes or functions. */
declare function clone<T>(value: T): T;
/** Freezes an object and all that it holds. */
declare function deepfreeze<T>(value: T): T;
/** A value's source text. */
declare function uneval(value: unknown): string;
