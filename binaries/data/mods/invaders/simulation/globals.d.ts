// Written by `maniple types`. Do not edit.

declare const IID_Collider: InterfaceId<ComponentOf<"Collider">>;
declare const IID_Collisions: InterfaceId<ComponentOf<"Collisions">>;
declare const IID_Director: InterfaceId<ComponentOf<"Director">>;
declare const IID_Health: InterfaceId<ComponentOf<"Health">>;
declare const IID_InputActions: InterfaceId<ComponentOf<"InputActions">>;
declare const IID_Lifetime: InterfaceId<ComponentOf<"Lifetime">>;
declare const IID_Marcher: InterfaceId<ComponentOf<"Marcher">>;
declare const IID_Movement: InterfaceId<ComponentOf<"Movement">>;
declare const IID_Schedule: InterfaceId<ComponentOf<"Schedule">>;
declare const IID_Scheduler: InterfaceId<ComponentOf<"Scheduler">>;
declare const IID_Score: InterfaceId<ComponentOf<"Score">>;
declare const IID_ScreenBounds: InterfaceId<ComponentOf<"ScreenBounds">>;
declare const IID_Sprite: InterfaceId<ComponentOf<"Sprite">>;
declare const IID_Swarm: InterfaceId<ComponentOf<"Swarm">>;
declare const IID_Weapon: InterfaceId<ComponentOf<"Weapon">>;

interface ScriptComponents
{
	Collider: Collider;
	Collisions: Collisions;
	Director: Director;
	Health: Health;
	InputActions: InputActions;
	Lifetime: Lifetime;
	Marcher: Marcher;
	Movement: Movement;
	Schedule: Schedule;
	Scheduler: Scheduler;
	Score: Score;
	ScreenBounds: ScreenBounds;
	Sprite: Sprite;
	Swarm: Swarm;
	Weapon: Weapon;
}

declare const MT_Collided: MessageType;
interface CollidedMessage { other: any, group: any, damage: any }
declare const MT_Died: MessageType;
interface DiedMessage { entity: any, killer: any }
declare const MT_HealthChanged: MessageType;
interface HealthChangedMessage { points: any, max: any }

declare const OwnerOf: typeof ownerOf;
declare const PlaySound: typeof playSound;
declare const Spawn: typeof spawn;
declare const Tuning: any;

interface Collider
{
	get entity(): number;
	get template(): {
		readonly Group: any;
		readonly Width: any;
		readonly Height: any;
		/** Groups, with spaces between */
		readonly Hits: any;
		/** To what it touches; 1 if unset */
		readonly Damage: any;
	};
}
interface Collisions { get entity(): number; get template(): any }
interface Director { get entity(): number; get template(): any }
interface Health
{
	get entity(): number;
	get template(): {
		readonly Max: any;
		/** How long after its birth it takes no damage */
		readonly GraceMs: any;
		/** A collision group */
		readonly ImmuneTo: any;
		/** A template to leave behind */
		readonly Remains: any;
		readonly DeathSound: any;
	};
}
interface InputActions
{
	get entity(): number;
	get template(): {
		/** Units a second */
		readonly Speed: any;
	};
}
interface Lifetime
{
	get entity(): number;
	get template(): {
		readonly Ticks: any;
	};
}
interface Marcher { get entity(): number; get template(): any }
interface Movement
{
	get entity(): number;
	get template(): {
		/** Units a second */
		readonly X: any;
		/** Units a second */
		readonly Z: any;
	};
}
interface Schedule
{
	get entity(): number;
	get template(): {
		readonly EverySeconds: any;
		readonly X: any;
		readonly Z: any;
		readonly Sound: any;
	};
}
interface Scheduler { get entity(): number; get template(): any }
interface Score
{
	get entity(): number;
	get template(): {
		readonly Points: any;
	};
}
interface ScreenBounds
{
	get entity(): number;
	get template(): {
		readonly AtEdge: any;
		/** How far past the edge that is; negative for before it */
		readonly Margin: any;
	};
}
interface Sprite
{
	get entity(): number;
	get template(): {
		/** Its frames lie side by side */
		readonly Image: any;
		readonly Width: any;
		readonly Height: any;
		readonly Frames: any;
		/** Makes the frames play in a loop */
		readonly FrameTicks: any;
		/** Makes later frames stand for less health */
		readonly ShowsDamage: any;
		/** A tint */
		readonly Colour: any;
	};
}
interface Swarm { get entity(): number; get template(): any }
interface Weapon
{
	get entity(): number;
	get template(): {
		/** A template */
		readonly Shot: any;
		readonly ReloadMs: any;
		/** Where the shot starts, below the centre */
		readonly Muzzle: any;
		/** Makes it fire as often as it can */
		readonly Automatic: any;
		readonly Sound: any;
	};
}
