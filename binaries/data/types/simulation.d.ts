// What simulation scripts have, beside what engine.d.ts lists. docs/reference/script-api.md describes it.

/// <reference path="basics.d.ts" />
/// <reference path="engine.d.ts" />

declare const Engine: EngineApi;

/** Frozen, and not yet there in a system component's `Init`. */
declare const InitAttributes: { settings: Record<string, any> };

/** An `IID_` constant. It is a number; the rest tells the type checker what `Engine.QueryInterface` gives for it. */
type InterfaceId<Component = any> = number & { readonly component?: Component };

/** An `MT_` constant. */
type MessageType<Message = any> = number & { readonly message?: Message };

/** The mods' classes, by interface. `maniple types` fills it in. */
interface ScriptComponents { }

type ComponentOf<Name extends string, Otherwise = any> = Name extends keyof ScriptComponents ? ScriptComponents[Name] : Otherwise;

interface NativeComponent
{
	readonly entity: number;
}

/** A place on the ground: `y` is the world's z. */
interface Point2
{
	x: number;
	y: number;
}

/** `y` is up. */
interface Point3
{
	x: number;
	y: number;
	z: number;
}

/** An instance of `Vector2D`, if the mods define that. */
interface Vector2 extends Point2 { }

/** An instance of `Vector3D`, if the mods define that. */
interface Vector3 extends Point3 { }

type PackedFieldType = "int8" | "uint8" | "int16" | "uint16" | "int32" | "uint32" | "float32";

interface PackedDescription
{
	/** What each entity holds. `initial` is a number, or the name of a setting. */
	fields?: Record<string, PackedFieldType | { type: PackedFieldType, initial?: number | string }>;
	/** Numbers from the template, which all entities made from it share. */
	settings?: Record<string, { min?: number, max?: number, default?: number, whole?: boolean }>;
}

/** A typed array, of the field's own type. */
type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Packed fields, under names that a script has chosen. */
interface Bulk<Name extends string>
{
	/** Calls `rule` for batch after batch of the entities that have all the fields. With `share: n`, each tick takes an nth. */
	ForEach(rule: (arrays: Record<Name, Column>, count: number) => void, reach?: { first?: number, count?: number, share?: number }): void;
}
