#include "tools/profiling/TraceFile.h"

#include "core/Text.h"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

namespace maniple
{
namespace
{

std::string NameLane(std::uint32_t lane)
{
	return fmt::format(R"({{"ph":"M","name":"thread_name","pid":1,"tid":{},"args":{{"name":"{}"}}}})", lane + 1,
		lane == 0 ? "ticks" : fmt::format("systems {}", lane));
}

} // namespace

TraceFile::TraceFile(const std::filesystem::path& path) : file(path)
{
	file.Write(fmt::format("{{\"traceEvents\":[\n{},\n{}",
		R"({"ph":"M","name":"process_name","pid":1,"args":{"name":"Maniple"}})", NameLane(0)));
}

void TraceFile::Add(const Slice& slice)
{
	constexpr std::int64_t ShortSlice = 20'000;
	// Slices are added after their children. So if the previous slice is no deeper, this one has no children, and at
	// equal depth the two have the same parent.
	const bool isShortLeaf = slice.entity != InvalidEntity && slice.end - slice.start < ShortSlice &&
		(slices.empty() || slices.back().depth <= slice.depth);
	if (Slice* last = lastIsShortLeaf && isShortLeaf ? &slices.back() : nullptr;
		last && last->name == slice.name && last->depth == slice.depth && slice.start - last->end < ShortSlice)
	{
		last->end = slice.end;
		++last->calls;
		return;
	}
	slices.push_back(slice);
	lastIsShortLeaf = isShortLeaf;
}

void TraceFile::Flush(std::uint32_t tick)
{
	if (written >= MaxSlices)
	{
		firstThinned = firstThinned == 0 ? tick : firstThinned;
		std::erase_if(slices, [](const Slice& slice) { return slice.end - slice.start < LongSlice; });
	}
	std::ranges::sort(slices, {}, [](const Slice& slice) { return std::tuple(slice.start, slice.depth); });
	std::string text;
	const auto out = std::back_inserter(text);
	for (const auto& [name, category, start, end, lane, depth, entity, source, calls] : slices)
	{
		while (namedLanes <= lane)
			text += ",\n" + NameLane(namedLanes++);
		fmt::format_to(out,
			",\n"
			R"({{"ph":"X","name":{},"cat":"{}","pid":1,"tid":{},"ts":{}.{:03},"dur":{}.{:03})",
			Quote(*name), category, lane + 1, start / 1000, start % 1000, (end - start) / 1000, (end - start) % 1000);
		const std::string place = source ? R"(,"source":)" + Quote(*source) : "";
		if (calls > 1)
			fmt::format_to(out, R"(,"args":{{"calls":{},"firstEntity":{}{}}})", calls, entity, place);
		else if (entity != InvalidEntity)
			fmt::format_to(out, R"(,"args":{{"entity":{}{}}})", entity, place);
		else if (depth == 0)
			fmt::format_to(out, R"(,"args":{{"tick":{}}})", tick);
		text += '}';
	}
	file.Write(text);
	written += slices.size();
	slices.clear();
	lastIsShortLeaf = false;
}

void TraceFile::Finish()
{
	file.Write("\n]}\n");
}

} // namespace maniple
