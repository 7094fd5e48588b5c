#pragma once

#include "script/values/ObjectInspector.h"

namespace maniple
{

/// How to write the objects of one shape.
struct ShapePlan
{
	ObjectClass type;
	bool hasSerialize = false; ///< Whether a component has a `Serialize`.
	bool ownsSerialize = false; ///< It is an own property, so components of this shape can differ in it.
	bool savesNothing = false; ///< Its prototype's `Serialize` is null.
	bool hasHidden = false; ///< As in `ObjectContents`.
	bool direct = false; ///< Whether `layout` and `slots` are set.
	Layout layout;
	mutable std::optional<std::uint32_t> layoutNumber; ///< In a save, once the layout has been written.
	std::vector<std::uint32_t> slots;
};

/// The plan for each shape. A small cache answers nearly every lookup with one comparison.
class PlansByShape
{
public:
	[[gnu::always_inline]] const ShapePlan* Find(const void* shape)
	{
		Recent& entry = recent[(reinterpret_cast<std::uintptr_t>(shape) >> 3) % recent.size()];
		if (entry.shape == shape) [[likely]]
			return entry.plan;
		return FindAndKeep(shape, entry);
	}

	void Add(const void* shape, const ShapePlan& plan) { all.emplace(shape, &plan); }

	void Clear()
	{
		all.clear();
		recent.fill({});
	}

private:
	struct Recent
	{
		const void* shape = nullptr;
		const ShapePlan* plan = nullptr;
	};

	[[gnu::noinline]] const ShapePlan* FindAndKeep(const void* shape, Recent& entry)
	{
		const auto found = all.find(shape);
		return found == all.end() ? nullptr : (entry = {shape, found->second}).plan;
	}

	std::array<Recent, 128> recent{};
	boost::unordered_flat_map<const void*, const ShapePlan*> all;
};

} // namespace maniple
