/**
 * One change that a technology or civilisation makes to the templates of some classes.
 * @typedef {{ affects: string[], path: string, add?: number, multiply?: number, set?: number | boolean, append?: string }} Effect
 */

/** @type {(node: any) => any} A copy of a template's node, with numbers, flags and lists in place of text. */
function parseNode(node)
{
	if (node === undefined)
		return {};
	if (typeof node === "string")
		return node === "true" || (node === "false" ? false : Number.isNaN(+node) ? node : +node);
	if (node["@datatype"] === "tokens")
		return node._string?.split(/\s+/) ?? [];
	return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, parseNode(child)]));
}

/** @type {(rules: any, effect: Effect) => boolean} Whether it applied. A missing number counts as 0 for `add`. */
function ApplyEffect(rules, effect)
{
	if (!MatchesClasses(rules.classes, effect.affects))
		return false;
	const keys = effect.path.split("/");
	const last = keys[keys.length - 1];
	const node = keys.slice(0, -1).reduce((parent, key) => parent?.[key], rules);
	if (!node || node[last] === undefined && effect.add === undefined && effect.set === undefined)
		return false;
	if (effect.append !== undefined)
		node[last].push(effect.append);
	else
		node[last] = effect.set ?? (node[last] ?? 0) * (effect.multiply ?? 1) + (effect.add ?? 0);
	return true;
}

/** @type {(name: string, effects: Effect[]) => any} A template after some effects, with its `name` and its set of `classes`. */
function CompileRules(name, effects)
{
	const rules = parseNode(Engine.GetTemplate(name));
	rules.name = name;
	rules.classes = new Set(rules.Identity?.Classes ?? (rules.Player ? ["Player"] : []));
	for (const effect of effects)
		ApplyEffect(rules, effect);
	return rules;
}

Engine.RegisterGlobal("ApplyEffect", ApplyEffect);
Engine.RegisterGlobal("CompileRules", CompileRules);
