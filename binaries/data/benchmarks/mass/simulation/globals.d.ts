// Written by `maniple types`. Do not edit.

declare const IID_MassAttack: InterfaceId<ComponentOf<"MassAttack">>;
declare const IID_MassHealth: InterfaceId<ComponentOf<"MassHealth">>;
declare const IID_MassPosition: InterfaceId<ComponentOf<"MassPosition">>;
declare const IID_Rules: InterfaceId<ComponentOf<"Rules">>;

interface ScriptComponents
{
	MassAttack: { readonly entity: number, target: number, wait: number, stance: number, readonly Damage: number, readonly Range: number, readonly Sight: number, readonly Interval: number };
	MassHealth: { readonly entity: number, hitpoints: number, readonly Max: number, readonly Armour: number };
	MassPosition: { readonly entity: number, x: number, z: number };
	Rules: Rules;
}

interface Rules { get entity(): number; get template(): any }
