#pragma once

#include "script/heap/LoadTimeHeap.h"

namespace maniple
{

/// Names the objects and variables of the load-time heap. Unlike a number, a path survives most edits of the scripts:
///
///     g_Score.totals[2]                          from a global
///     simulation/components/Gun.js:shots.last    from a variable of a file
///     NextId<scope>.count                        from one of several variables of that name in a file
class HeapPaths
{
public:
	static constexpr std::string_view GlobalObject = "globalThis";
	static constexpr std::string_view GlobalScope = "<global scope>";

	struct Target
	{
		std::uint32_t owner = LoadTimeHeap::None; ///< The node that has the place. A root has none.
		std::uint32_t place = 0;
	};

	explicit HeapPaths(LoadTimeHeap& source) : heap(source) {}

	const std::string& OfNode(const RealmScope& scope, std::uint32_t number);
	std::string OfPlace(const RealmScope& scope, std::uint32_t owner, std::uint32_t place);

	std::optional<Target> Resolve(const RealmScope& scope, std::string_view path);

private:
	using Steps = std::map<std::string, Target, std::less<>>;

	void ListStarts(const RealmScope& scope);
	std::string StepTo(const RealmScope& scope, const LoadTimeHeap::Node& node, std::uint32_t place) const;
	const Steps& StepsFrom(const RealmScope& scope, std::uint32_t number);

	LoadTimeHeap& heap;
	std::size_t nodesListed = 0;
	Steps starts; ///< What a path can begin with.
	std::map<std::uint32_t, std::string> startsByPlace;
	std::map<std::uint32_t, Steps> steps;
	std::map<std::uint32_t, std::string> paths;
};

/// Takes the first step off a path and gives its entry, or else the end of `steps`. No step is the start of another.
template<class Steps>
auto TakeStep(const Steps& steps, std::string_view& path)
{
	for (std::size_t end = 0; end < path.size();)
	{
		end = std::min(path.find_first_of(".[<", end + 1), path.size());
		if (const auto found = steps.find(path.substr(0, end)); found != steps.end())
		{
			path.remove_prefix(end);
			return found;
		}
	}
	return steps.end();
}

} // namespace maniple
