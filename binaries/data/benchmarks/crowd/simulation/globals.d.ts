// Written by `maniple types`. Do not edit.

declare const IID_Crowd: InterfaceId<ComponentOf<"Crowd">>;
declare const IID_Diary: InterfaceId<ComponentOf<"Diary">>;
declare const IID_Stamina: InterfaceId<ComponentOf<"Stamina">>;
declare const IID_Walker: InterfaceId<ComponentOf<"Walker">>;

interface ScriptComponents
{
	Crowd: Crowd;
	Diary: Diary;
	Stamina: Stamina;
	Walker: Walker;
}

declare const MT_Turned: MessageType;
interface TurnedMessage { x: any, z: any }

interface Crowd { get entity(): number; get template(): any }
interface Diary { get entity(): number; get template(): any }
interface Stamina { get entity(): number; get template(): any }
interface Walker
{
	get entity(): number;
	get template(): {
		readonly Field: any;
	};
}
