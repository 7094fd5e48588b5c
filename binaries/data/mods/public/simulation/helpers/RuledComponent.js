/** A component whose numbers are open to research. */
class RuledComponent extends Component
{
	/** @returns {any} Its template after research, with numbers, flags and lists in place of text. It must not be changed or saved. */
	get rules()
	{
		return RulesOf(this.entity)[this.constructor.name];
	}
}
Engine.RegisterGlobal("RuledComponent", RuledComponent);

/** @type {(Class: Function) => Function} Marks a component type as having nothing to save or hash. */
function Stateless(Class)
{
	Class.prototype.Serialize = null;
	return Class;
}
Engine.RegisterGlobal("Stateless", Stateless);

/** @type {(entity: number) => void} Has the native components ask for their sight and speed again. */
function RefreshNatives(entity)
{
	Engine.PostMessage(entity, MT_ValueModification, { "entities": [entity], "component": "Vision", "valueNames": ["Vision/Range"] });
	Engine.PostMessage(entity, MT_ValueModification, { "entities": [entity], "component": "UnitMotion", "valueNames": ["UnitMotion/WalkSpeed"] });
}
Engine.RegisterGlobal("RefreshNatives", RefreshNatives);
