#pragma once

#include <algorithm>
#include <cstdint>

namespace maniple
{

/// Decides when an interface runs again after a fatal error, such as the time limit. One such stall is passed over.
/// Each that soon follows is met with a longer rest, so that an endless loop does not stall every frame.
class StallGuard
{
public:
	static constexpr std::uint32_t FirstRest = 300; ///< Frames.
	static constexpr std::uint32_t FramesToForget =
		600; ///< After this many with no stall, the next counts as the first.

	void NoteStall()
	{
		constexpr unsigned MaxDoublings = 10;
		rest = stalls == 0 ? 0 : FirstRest << std::min(2 * (stalls - 1), MaxDoublings);
		++stalls;
		calm = 0;
	}

	/// Call it once for each frame. Returns whether the scripts may run in it.
	bool BeginFrame()
	{
		if (rest > 0)
		{
			--rest;
			return false;
		}
		if (++calm > FramesToForget)
			stalls = 0;
		return true;
	}

	bool IsResting() const { return rest > 0; }

private:
	unsigned stalls = 0;
	std::uint32_t rest = 0; ///< Frames.
	std::uint64_t calm = 0; ///< Frames that have run since the last stall.
};

} // namespace maniple
