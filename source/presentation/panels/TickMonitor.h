#pragma once

#include "simulation/World.h"

namespace maniple
{

/// The developer's panels on what ticks do: the handlers that ran, and the time by phase and by component.
class TickMonitor : public HandlerObserver
{
public:
	void Enter(EntityId entity, const std::string& type, const std::string& method) override;
	void Leave() override;

	/// Adds a point to each graph. `phases` holds the total times since the window opened.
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

	/// One graph.
	struct Series
	{
		std::vector<float> ticks; ///< Milliseconds in each recent tick.
		double total = 0; ///< Seconds: over all ticks for a phase, and in this tick for a component.
	};

	/// A handler that has been entered and not yet left.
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
	bool hideUpdates = true;
	bool onlySelected = false;
};

} // namespace maniple
