#include "script/values/VisitedObjects.h"

#include "core/Platform.h"

namespace maniple
{

void VisitedObjects::ExpectMany()
{
	// Pages that are never touched cost nothing.
	entries.reserve(std::size_t{1} << 21);
	platform::PreferLargePages(entries.data() + 4096, (entries.capacity() - 4096) * sizeof(Entry));
}

std::uint32_t& VisitedObjects::NumberAt(const JSObject* object)
{
	const auto address = reinterpret_cast<std::uintptr_t>(object);
	if (address / PageBytes != lastIndex)
	{
		std::unique_ptr<Page>& page = pages[lastIndex = address / PageBytes];
		if (!page)
			page = std::make_unique<Page>();
		lastPage = page.get();
	}
	return (*lastPage)[address % PageBytes / SmallestObject];
}

std::uint32_t VisitedObjects::FindOrAddByAddress(const Entry& entry)
{
	if (!indexed)
		for (std::uint32_t number = 0; number < entries.size(); ++number)
			NumberAt(entries[number].object) = number;
	indexed = true;
	// A number may be left over from another component, or from before a collection, so it is checked.
	std::uint32_t& number = NumberAt(entry.object);
	if (number < Count() && entries[number].object == entry.object)
		return number;
	number = Count();
	entries.push_back(entry);
	return None;
}

void VisitedObjects::Trace(JSTracer* tracer)
{
	for (Entry& entry : entries)
		JS::TraceRoot(tracer, &entry.object, "visited object");
	indexed = false;
}

} // namespace maniple
