// What every realm has. docs/script-api.md describes it.

declare const global: typeof globalThis;
declare function print(...parts: unknown[]): void;
declare function log(...parts: unknown[]): void;
declare function warn(...parts: unknown[]): void;
declare function error(...parts: unknown[]): void;
declare function clone<T>(value: T): T;
declare function uneval(value: unknown): string;
