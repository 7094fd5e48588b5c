#pragma once

#include "simulation/World.h"

namespace maniple
{

/// The developer's panels on what ticks do: the handlers that ran, and the time by phase and by component.
class Activity : public HandlerObserver
{
public:
	void Enter(EntityId entity, const std::string& type, const std::string& method) override;
	void Leave() override;

	/// `phases` holds the totals so far.
	void EndTick(std::uint32_t tick, const Profile& phases);

	void ShowTrace(EntityId selected);
	void ShowTimes() const;

private:
	struct Call
	{
		std::uint32_t tick = 0;
		std::size_t depth = 0;
		EntityId entity = InvalidEntity;
		std::string handler;
	};

	/// Milliseconds in each recent tick.
	struct Series
	{
		std::vector<float> ticks;
		double total = 0; ///< Seconds: so far for a phase, in this tick for a component.
	};

	struct Running
	{
		Series* series;
		Stopwatch watch;
	};

	static void ShowSeries(const char* heading, const std::map<std::string, Series>& all);

	std::vector<Running> running;
	std::deque<Call> calls;
	std::map<std::string, Series> phaseTimes;
	std::map<std::string, Series> componentTimes;
	std::string filter;
	bool hideTicks = true;
	bool onlySelected = false;
};

} // namespace maniple
