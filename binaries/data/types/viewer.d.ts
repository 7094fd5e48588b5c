// What interface scripts and computer players have. docs/interface.md describes it.

/// <reference path="basics.d.ts" />

/** A copy of one component, with what its entity has in common with all others. */
interface Seen
{
	entity: number;
	name: string;
	owner: number;
	position: { x: number, z: number, angle: number } | null;
	state: any;
	template: any;
}

interface WorldEvent
{
	type: string;
	data: any;
}

declare const World: {
	GetTick(): number;
	GetSettings(): Record<string, any>;
	GetTemplate(name: string): any;
	Select(interfaceName: string): Seen[];
	Get(entity: number, interfaceName: string): Seen | null;
};

/** For computer players only. */
declare function RegisterComputer(Class: new (player: number) => { Think(events: WorldEvent[]): unknown[] | undefined }): void;
