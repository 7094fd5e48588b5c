#include "script/heap/Constants.h"

#include "script/engine/ObjectMemory.h"
#include "script/heap/HeapPaths.h"
#include "script/heap/ObjectSnapshot.h"

namespace maniple
{
namespace
{

/// The objects that one object holds, by the step to each.
std::map<std::string, ScriptValue, std::less<>> ListChildren(const RealmScope& scope, JSObject* object)
{
	ObjectSnapshot snapshot(scope.cx);
	snapshot.Read(scope, JS::RootedObject(scope.cx, object));
	snapshot.ElementsToProperties(scope);
	std::map<std::string, ScriptValue, std::less<>> children;
	for (std::size_t i = 0; i < snapshot.properties.length(); i += property::Size)
		if (snapshot.properties[i + property::Value].isObject())
			children[ShowStep(scope, snapshot.properties[i])] = scope.Wrap(snapshot.properties[i + property::Value]);
	return children;
}

} // namespace

void Constants::Add(const std::string& name, const JS::Value& value)
{
	if (!value.isObject())
		return;
	// The parts of a replaced constant become ordinary objects.
	if (const auto old = roots.find(name); old != roots.end())
		paths.erase(old->second);
	const std::uint32_t number = roots[name] = values.Add(value);
	parts.push_back({TracedValues::None, number});
	paths[number] = fmt::format("<{}>", name);
}

void Constants::ListParts(const RealmScope& scope)
{
	for (; listed < parts.size(); ++listed)
	{
		values.Index(listed, listed);
		const auto add = [&](const JS::Value& value) {
			if (!value.isObject())
				return;
			values.Add(value);
			parts.push_back({listed, parts[listed].root});
		};
		// Constants are trees of plain objects and arrays, so every slot is a property, and no object occurs twice.
		JSObject* object = &values[listed].toObject();
		if (const std::optional<std::uint32_t> count =
				scope.ReadsDirectly() ? memory::CountSlots(object) : std::nullopt)
		{
			for (std::uint32_t slot = 0; slot < *count; ++slot)
				add(memory::SlotOf(object, slot));
			std::ranges::for_each(memory::ElementsOf(object), add);
		}
		else
			for (const auto& [step, child] : ListChildren(scope, object))
				add(RealmScope::Unwrap(child));
	}
}

const std::string& Constants::PathOf(const RealmScope& scope, std::uint32_t number)
{
	if (const std::uint32_t parent = parts[number].parent; !paths.contains(number))
	{
		const std::string start = PathOf(scope, parent);
		for (const auto& [step, child] : ListChildren(scope, &values[parent].toObject()))
			if (const std::uint32_t sibling = values.Find(RealmScope::Unwrap(child)); sibling != TracedValues::None)
				paths[sibling] = start + step;
	}
	return paths[number];
}

const std::string* Constants::FindPath(const RealmScope& scope, JS::HandleObject object)
{
	ListParts(scope);
	const std::uint32_t number = values.Find(JS::ObjectValue(*object));
	return number == TracedValues::None || !paths.contains(parts[number].root) ? nullptr : &PathOf(scope, number);
}

void Constants::ForEach(const RealmScope& scope, const std::function<bool(JSObject*)>& isWanted,
	const std::function<void(JS::HandleValue, const std::string&)>& visit)
{
	ListParts(scope);
	for (std::uint32_t number = 0; number < parts.size(); ++number)
		if (isWanted(&values[number].toObject()) && paths.contains(parts[number].root))
		{
			const std::string& path = PathOf(scope, number);
			visit(JS::RootedValue(scope.cx, values[number]), path);
		}
}

JS::Value Constants::Resolve(const RealmScope& scope, std::string_view path,
	const std::function<ScriptValue(const std::string&)>& findRoot) const
{
	const std::size_t end = path.find('>');
	if (!path.starts_with('<') || end == std::string_view::npos)
		return JS::UndefinedValue();
	const std::string name(path.substr(1, end - 1));
	path.remove_prefix(end + 1);
	ScriptValue value;
	if (const auto root = roots.find(name); root != roots.end())
		value = scope.Wrap(values[root->second]);
	else if (findRoot)
		value = findRoot(name);
	while (!path.empty() && value.IsObject())
	{
		const auto children = ListChildren(scope, scope.ObjectOf(value));
		const auto child = TakeStep(children, path);
		value = child == children.end() ? ScriptValue() : child->second;
	}
	return RealmScope::Unwrap(value);
}

} // namespace maniple
