#pragma once

#include "core/Stopwatch.h"

#include <cstdint>
#include <string>
#include <vector>

namespace maniple
{

/// Time spent in named sections, in the order that they first ran.
class Profile
{
public:
	struct Section
	{
		std::string name;
		std::uint64_t calls = 0;
		double seconds = 0;
		double longest = 0; ///< Seconds.
	};

	/// Adds its own lifetime to a section. The name must outlive it.
	class Timer
	{
	public:
		Timer(Profile& target, std::string_view section) : profile(target), name(section) {}
		Timer(const Timer&) = delete;
		Timer& operator=(const Timer&) = delete;
		~Timer() { profile.Add(name, watch.Seconds()); }

	private:
		Profile& profile;
		std::string_view name;
		Stopwatch watch;
	};

	void Add(std::string_view name, double seconds);
	const std::vector<Section>& GetSections() const { return sections; }

private:
	std::vector<Section> sections;
};

} // namespace maniple
