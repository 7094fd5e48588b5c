#include "script/MetObjects.h"

#include <bit>

namespace maniple
{

std::uint32_t& MetObjects::Probe(const JSObject* object)
{
	auto slot =
		static_cast<std::size_t>((reinterpret_cast<std::uintptr_t>(object) * 0x9E37'79B9'7F4A'7C15ULL) >> shift);
	while (table[slot] != None && entries[table[slot]].object != object)
		slot = (slot + 1) & (table.size() - 1);
	return table[slot];
}

std::uint32_t MetObjects::FindOrAddInTable(const Entry& entry)
{
	if (!indexed || entries.size() * 2 >= table.size())
	{
		table.assign(std::bit_ceil(entries.size() * 4), None);
		shift = 64 - std::countr_zero(table.size());
		for (std::uint32_t number = 0; number < entries.size(); ++number)
			Probe(entries[number].object) = number;
		indexed = true;
	}
	std::uint32_t& number = Probe(entry.object);
	if (number != None)
		return number;
	number = Count();
	entries.push_back(entry);
	return None;
}

void MetObjects::Trace(JSTracer* tracer)
{
	for (Entry& entry : entries)
		JS::TraceRoot(tracer, &entry.object, "met object");
	indexed = false;
}

} // namespace maniple
