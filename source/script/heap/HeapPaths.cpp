#include "script/heap/HeapPaths.h"

#include "core/Text.h"
#include "script/heap/Scopes.h"

namespace maniple
{
namespace
{

constexpr std::string_view AfterSetUpStep = "<set-up>";

std::size_t CountEnclosing(JSObject* scope)
{
	std::size_t count = 0;
	while ((scope = scopes::Enclosing(scope)))
		++count;
	return count;
}

} // namespace

void HeapPaths::ListStarts(const RealmScope& scope)
{
	const std::deque<LoadTimeHeap::Node>& nodes = heap.GetNodes();
	if (std::exchange(nodesListed, nodes.size()) == nodes.size())
		return;
	const auto add = [&](const std::string& name, const Target& target) {
		if (starts.emplace(name, target).second)
			startsByPlace[target.place] = name;
	};
	const auto forEachVariable = [&](std::uint32_t number, const auto& action) {
		for (std::uint32_t key = nodes[number].Properties(); key < nodes[number].parts; key += property::Size)
			if (const std::string step = ShowStep(scope, heap[key]); step.starts_with('.'))
				action(step.substr(1), Target{number, key + std::uint32_t{property::Value}});
	};
	for (const auto& [name, number] : heap.GetRoots())
		add(name, {LoadTimeHeap::None, nodes[number].self});
	// A `let` hides a property of the global object.
	for (const std::string_view name : {GlobalScope, GlobalObject})
		if (const auto root = heap.GetRoots().find(name); root != heap.GetRoots().end())
			forEachVariable(root->second, add);

	// If several variables of a file share a name, the outermost is known by it. If several are outermost, none is.
	std::map<std::string, std::vector<std::pair<std::size_t, Target>>> namesakes;
	for (std::uint32_t number = 0; number < nodes.size(); ++number)
		if (nodes[number].kind == SnapshotKind::Scope && LoadTimeHeap::IsKnown(nodes[number]) &&
			!heap.FileOf(number).empty())
			forEachVariable(number, [&](const std::string& name, const Target& target) {
				namesakes[heap.FileOf(number) + ":" + name].emplace_back(
					CountEnclosing(&heap[nodes[number].self].toObject()), target);
			});
	for (auto& [name, list] : namesakes)
	{
		std::ranges::stable_sort(list, {}, [](const auto& each) { return each.first; });
		if (list.size() == 1 || list[0].first < list[1].first)
			add(name, list[0].second);
		else
			starts.emplace(name, list[0].second); // Still resolves in a save from before the name was shared.
	}
}

std::string HeapPaths::StepTo(const RealmScope& scope, const LoadTimeHeap::Node& node, std::uint32_t place) const
{
	if (place == node.Prototype())
		return "<prototype>";
	if (place < node.parts)
	{
		const std::uint32_t field = (place - node.Properties()) % property::Size;
		const std::uint32_t key = place - field;
		std::string step = ShowStep(scope, heap[key]);
		// Two symbols, or the private fields of two classes, can have one description.
		unsigned earlier = 0;
		for (std::uint32_t other = node.Properties(); heap[key].isSymbol() && other < key; other += property::Size)
			earlier += heap[other].isSymbol() && ShowStep(scope, heap[other]) == step ? 1U : 0U;
		if (field == property::Value && earlier == 0)
			return step;
		return fmt::format("<{} {}{}>",
			field == 0                     ? "key"
				: field == property::Value ? "value"
										   : "setter",
			step, earlier == 0 ? "" : fmt::format(" {}", earlier + 1));
	}
	const std::uint32_t index = place - node.parts;
	if (node.kind == SnapshotKind::Function || node.kind == SnapshotKind::Scope)
		return "<scope>";
	if (node.kind == SnapshotKind::DenseArray)
		return fmt::format("[{}]", index);
	if (node.kind == SnapshotKind::View)
		return "<buffer>";
	if (node.kind == SnapshotKind::Map && index % 2 == 1 && heap[place - 1].isString())
		return fmt::format(".get({})", Quote(scope.ToUtf8(heap[place - 1].toString())));
	if (node.kind == SnapshotKind::Map && index % 2 == 1 && heap[place - 1].isNumber())
		return fmt::format(".get({})", heap[place - 1].toNumber());
	return fmt::format("<part {}>", index);
}

const std::string& HeapPaths::OfNode(const RealmScope& scope, std::uint32_t number)
{
	if (const auto found = paths.find(number); found != paths.end())
		return found->second;
	ListStarts(scope);
	// This is a loop and no recursion, because a linked list is as deep as it is long.
	std::vector<std::string> reversed;
	for (const LoadTimeHeap::Node* node = &heap.GetNodes()[number];; node = &heap.GetNodes()[node->parent])
	{
		const auto start = startsByPlace.find(node->parent == LoadTimeHeap::None ? node->self : node->placeInParent);
		if (start != startsByPlace.end())
			reversed.push_back(start->second);
		if (start != startsByPlace.end() || node->parent == LoadTimeHeap::None)
			break;
		reversed.push_back(node->role == LoadTimeHeap::Role::AfterSetUp
				? std::string(AfterSetUpStep)
				: StepTo(scope, heap.GetNodes()[node->parent], node->placeInParent));
	}
	std::ranges::reverse(reversed);
	return paths[number] = Join(reversed, "");
}

std::string HeapPaths::OfPlace(const RealmScope& scope, std::uint32_t owner, std::uint32_t place)
{
	ListStarts(scope);
	const auto start = startsByPlace.find(place);
	return start != startsByPlace.end() ? start->second
										: OfNode(scope, owner) + StepTo(scope, heap.GetNodes()[owner], place);
}

const HeapPaths::Steps& HeapPaths::StepsFrom(const RealmScope& scope, std::uint32_t number)
{
	const auto [entry, isNew] = steps.try_emplace(number);
	const LoadTimeHeap::Node& node = heap.GetNodes()[number];
	for (std::uint32_t place = node.Prototype(); isNew && place < node.image; ++place)
	{
		const bool isValue = place >= node.Properties() && place < node.parts &&
			(place - node.Properties()) % property::Size == property::Value;
		if (isValue || heap[place].isObject() || heap[place].isSymbol())
			entry->second.emplace(StepTo(scope, node, place), Target{number, place});
	}
	return entry->second;
}

std::optional<HeapPaths::Target> HeapPaths::Resolve(const RealmScope& scope, std::string_view path)
{
	ListStarts(scope);
	// A file's name may begin with that of a global, as "maps.js:count" does with "maps".
	auto start = starts.cend();
	const std::size_t colon = path.find(':');
	if (colon != std::string_view::npos)
		start = starts.find(path.substr(0, path.find_first_of(".[<", colon)));
	if (start != starts.end())
		path.remove_prefix(start->first.size());
	else if (start = TakeStep(starts, path); start == starts.end())
		return std::nullopt;
	Target target = start->second;
	while (!path.empty())
	{
		std::uint32_t number = heap.NodeAt(target.place);
		if (number != LoadTimeHeap::None && path.starts_with(AfterSetUpStep))
		{
			path.remove_prefix(AfterSetUpStep.size());
			number = heap.FindAfterSetUp(number);
		}
		if (number == LoadTimeHeap::None)
			return std::nullopt;
		const Steps& choices = StepsFrom(scope, number);
		const auto step = TakeStep(choices, path);
		if (step == choices.end())
			return std::nullopt;
		target = step->second;
	}
	return target;
}

} // namespace maniple
