#pragma once

#include "script/heap/TracedValues.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// Gives loaded objects their properties. Where it has seen what defining them does to an object of the same shape, it
/// stores the outcome straight into memory.
class PropertyFiller
{
public:
	PropertyFiller(const RealmScope& entered, const StateGraph& source) :
		scope(entered), graph(source), shapes(entered.cx), lessons(source.GetShapes().size())
	{
	}

	/// `shape` is the object's index in the graph's shapes, and has these `keys`, with a value for each.
	void Fill(JS::HandleObject target, std::uint32_t shape, std::span<const JS::PropertyKey> keys,
		JS::HandleValueVector values);

private:
	struct Lesson
	{
		std::uint32_t place = TracedValues::None; ///< In `shapes`: the shape before, and then that after.
		std::uint32_t slotCount = 0;
		std::vector<std::uint32_t> slots; ///< By key.
		std::uint32_t uses = 0; ///< How many objects have had this saved shape.
	};

	void Learn(JS::HandleObject target, JS::HandleValue before, std::span<const JS::PropertyKey> keys, Lesson& lesson);

	const RealmScope& scope;
	const StateGraph& graph;
	JS::PersistentRooted<TracedValues> shapes;
	std::vector<Lesson> lessons; ///< By the graph's shape.
};

} // namespace maniple
