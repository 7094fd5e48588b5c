#include "script/values/ValuePath.h"

#include "core/Text.h"
#include "serialization/StateText.h"

namespace maniple
{

std::string ValuePath::Show(
	std::uint32_t object, std::optional<std::uint32_t> position, const std::string& lastStep) const
{
	std::vector<std::string> steps{lastStep};
	std::uint32_t top = VisitedObjects::None;
	for (std::uint32_t number = object; number != VisitedObjects::None; number = visited[number].parent)
	{
		if (position)
			steps.push_back(StepInto(number, *position));
		position = visited[number].position;
		top = number;
	}
	if (top == VisitedObjects::None || top != root)
		steps.emplace_back(".Serialize()");
	std::reverse(steps.begin(), steps.end());
	return ShowPath(steps);
}

std::string ValuePath::StepInto(std::uint32_t number, std::uint32_t position) const
{
	const JS::RootedObject object(scope.cx, visited[number].object);
	const ObjectClass type = number == root ? ObjectClass() : inspector.Classify(object);
	ObjectContents contents(scope.cx);
	inspector.Inspect(object, type, number == root, contents);
	if (position < contents.keys.length())
		return ShowKeyStep(inspector.KeyToText(contents.keys[position]));
	position -= static_cast<std::uint32_t>(contents.keys.length());
	if (type.kind == ObjectKind::Custom)
		return ".Serialize()";
	if (type.kind != ObjectKind::Map)
		return fmt::format("[{}]", position);
	const ScriptValue key = scope.Wrap(JS::ObjectValue(*inspector.ListItems(object, type.kind))).At(position & ~1U);
	if (position % 2 == 0 || key.IsObject())
		return fmt::format("[{} {}]", position % 2 == 0 ? "key" : "value", position / 2);
	return fmt::format(".get({})", key.IsString() ? Quote(key.ToText()) : key.Describe());
}

} // namespace maniple
