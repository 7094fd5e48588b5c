// A mod may define these.
declare const Vector2D: (new (x: number, y: number) => object) | undefined;
declare const Vector3D: (new (x: number, y: number, z: number) => object) | undefined;

/** See CaughtErrors.cpp. */
declare function $caught(error: unknown): unknown;

/** See SyntaxTrees.h. */
declare const FIRST_COLUMN: number;
