// Written by `maniple types`. Do not edit.

declare const IID_Timer: InterfaceId<ComponentOf<"Timer">>;

interface ScriptComponents
{
	Timer: Timer;
}

interface Timer { get entity(): number; get template(): any }
