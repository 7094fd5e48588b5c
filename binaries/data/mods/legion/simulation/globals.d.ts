// Written by `maniple types`. Do not edit.

declare const IID_Battle: InterfaceId<ComponentOf<"Battle">>;
declare const IID_Look: InterfaceId<ComponentOf<"Look">>;
declare const IID_MassAttack: InterfaceId<ComponentOf<"MassAttack">>;
declare const IID_MassHealth: InterfaceId<ComponentOf<"MassHealth">>;
declare const IID_MassMotion: InterfaceId<ComponentOf<"MassMotion">>;
declare const IID_MassOwner: InterfaceId<ComponentOf<"MassOwner">>;
declare const IID_MassPosition: InterfaceId<ComponentOf<"MassPosition">>;
declare const IID_Morale: InterfaceId<ComponentOf<"Morale">>;
declare const IID_Regiment: InterfaceId<ComponentOf<"Regiment">>;

interface ScriptComponents
{
	Battle: Battle;
	GuiInterface: GuiInterface;
	Look: { readonly entity: number, colour: number, readonly Figure: number };
	MassAttack: { readonly entity: number, target: number, wait: number, stance: number, readonly Damage: number, readonly Range: number, readonly Sight: number, readonly Interval: number };
	MassHealth: { readonly entity: number, hitpoints: number, readonly Max: number, readonly Armour: number };
	MassMotion: { readonly entity: number, vx: number, vz: number, goalX: number, goalZ: number, readonly Speed: number, readonly Spacing: number };
	MassOwner: { readonly entity: number, player: number };
	MassPosition: { readonly entity: number, x: number, z: number };
	Morale: { readonly entity: number, courage: number, readonly Courage: number };
	Regiment: Regiment;
}

declare const METRE: any;
declare const RANK_STEP: typeof STEP;
declare const Stance: any;

interface Battle { get entity(): number; get template(): any }
interface GuiInterface { get entity(): number; get template(): any }
interface Regiment { get entity(): number; get template(): any }
