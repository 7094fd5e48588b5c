#pragma once

#include "script/engine/Internals.h"

namespace maniple
{

/// The objects that a load has made, by their index in the graph. A collection of the nursery visits only the new ones.
class LoadedObjects
{
public:
	explicit LoadedObjects(std::size_t count = 0) : all(count) {}

	/// Null if it has not been made.
	JSObject* operator[](std::size_t index) const { return all[index]; }

	JS::HandleObject HandleOf(std::size_t index) const { return JS::HandleObject::fromMarkedLocation(&all[index]); }

	void Set(std::size_t index, JSObject* object)
	{
		all[index] = object;
		young.push_back(index);
	}

	void trace(JSTracer* tracer) // NOLINT(readability-identifier-naming): SpiderMonkey calls it.
	{
		if (!tracer->isTenuringTracer())
		{
			for (JSObject*& object : all)
				JS::TraceRoot(tracer, &object, "loaded object");
			return;
		}
		std::erase_if(young, [&](std::size_t index) {
			JS::TraceRoot(tracer, &all[index], "loaded object");
			return !js::gc::IsInsideNursery(all[index]);
		});
	}

private:
	std::vector<JSObject*> all;
	std::vector<std::size_t> young;
};

} // namespace maniple
