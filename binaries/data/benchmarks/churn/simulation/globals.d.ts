// Written by `maniple types`. Do not edit.

declare const IID_Churn: InterfaceId<ComponentOf<"Churn">>;
declare const IID_Ember: InterfaceId<ComponentOf<"Ember">>;
declare const IID_Spark: InterfaceId<ComponentOf<"Spark">>;

interface ScriptComponents
{
	Churn: Churn;
	Ember: { readonly entity: number, age: number };
	Spark: Spark;
}

interface Churn { get entity(): number; get template(): any }
interface Spark { get entity(): number; get template(): any }
