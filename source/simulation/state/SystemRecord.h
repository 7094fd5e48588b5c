#pragma once

#include "serialization/Fields.h"
#include "serialization/StateGraph.h"
#include "simulation/EntityId.h"

/// Saved state that belongs to no component is a section of its own, with one record under the system entity.
namespace maniple
{

template<class Record>
void WriteSystemRecord(StateWriter& writer, std::string_view section, const Record& record)
{
	writer.BeginType(section, 0);
	writer.BeginComponent(SystemEntity);
	WriteNative(writer, record);
	writer.EndType();
}

/// Throws `DamagedData` if there is no such section.
template<class Record>
Record ReadSystemRecord(const StateGraph& graph, std::string_view name)
{
	const StateGraph::Section* section = graph.FindSection(name);
	const StateValue* value = section ? section->Find(SystemEntity) : nullptr;
	if (!value)
		throw DamagedData(fmt::format("the section {} is missing", name));
	return SavedValue(graph, *value).As<Record>();
}

} // namespace maniple
