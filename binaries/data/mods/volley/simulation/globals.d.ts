// Written by `maniple types`. Do not edit.

declare const IID_Ball: InterfaceId<ComponentOf<"Ball">>;
declare const IID_Referee: InterfaceId<ComponentOf<"Referee">>;
declare const IID_Striker: InterfaceId<ComponentOf<"Striker">>;

interface ScriptComponents
{
	Ball: Ball;
	Referee: Referee;
	Striker: Striker;
}

declare const MT_BallLanded: MessageType;
interface BallLandedMessage { ball: any, x: any, z: any, returned: any }

interface Ball { get entity(): number; get template(): any }
interface Referee { get entity(): number; get template(): any }
interface Striker
{
	get entity(): number;
	get template(): {
		/** Metres */
		readonly Reach: any;
		/** How far past the net it can hit, in metres */
		readonly Depth: any;
	};
}
