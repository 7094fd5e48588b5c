#pragma once

#include "files/Disk.h"
#include "simulation/EntityId.h"

#include <vector>

namespace maniple
{

/// Slices of time in Chrome's Trace Event format, which Perfetto opens.
class TraceFile
{
public:
	/// Times are nanoseconds. The texts must last until the next `Flush`.
	struct Slice
	{
		const std::string* name = nullptr;
		const char* category = "";
		std::int64_t start = 0;
		std::int64_t end = 0;
		std::uint32_t lane = 0; ///< 0 is the main thread.
		std::uint32_t depth = 0;
		EntityId entity = InvalidEntity;
		const std::string* source = nullptr; ///< The file and line of a script's handler.
		std::uint32_t calls = 1;
	};

	/// After this many slices, only slices of `LongSlice` or more are written, so that a viewer can still open the
	/// file.
	static constexpr std::size_t MaxSlices = 1'000'000;
	static constexpr std::int64_t LongSlice = 100'000;

	explicit TraceFile(const std::filesystem::path& path);

	/// Call it as each slice ends. Short calls of one handler in a row, as in a broadcast, become one slice.
	void Add(const Slice& slice);

	/// Writes the slices of one tick.
	void Flush(std::uint32_t tick);

	/// Ends the JSON. The file is not valid until then.
	void Finish();

	/// The first tick whose short slices were left out because of `MaxSlices`; 0 for none.
	std::uint32_t GetFirstThinnedTick() const { return firstThinned; }

private:
	OutputFile file;
	std::vector<Slice> slices;
	bool lastIsShortLeaf = false;
	std::size_t written = 0;
	std::uint32_t namedLanes = 1;
	std::uint32_t firstThinned = 0;
};

} // namespace maniple
