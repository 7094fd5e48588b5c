// What simulation scripts have, beside what engine.d.ts lists. docs/script-api.md describes it.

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
