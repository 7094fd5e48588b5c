// Written by `maniple types`. Do not edit.

declare const IID_Forest: InterfaceId<ComponentOf<"Forest">>;
declare const IID_Tree: InterfaceId<ComponentOf<"Tree">>;

interface ScriptComponents
{
	Forest: Forest;
	Tree: Tree;
}

interface Forest { get entity(): number; get template(): any }
interface Tree { get entity(): number; get template(): any }
