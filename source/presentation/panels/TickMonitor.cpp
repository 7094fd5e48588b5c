#include "presentation/panels/TickMonitor.h"

#include <imgui.h>
#include <imgui_stdlib.h>
#include <numeric>

namespace maniple
{

void TickMonitor::Enter(EntityId entity, const std::string& type, const std::string& method)
{
	constexpr std::size_t MaxCalls = 5000;
	if (!hideUpdates || !(method.starts_with("OnUpdate") || method == "OnTurnStart"))
		calls.push_back({0, running.size(), entity, type + "." + method});
	if (calls.size() > MaxCalls)
		calls.pop_front();
	running.push_back({&componentTimes[type], {}});
}

void TickMonitor::Leave()
{
	// A handler's time leaves out that of the handlers that it set off.
	const double seconds = running.back().watch.Seconds();
	running.back().series->total += seconds;
	running.pop_back();
	if (!running.empty())
		running.back().series->total -= seconds;
}

void TickMonitor::EndTick(std::uint32_t tick, const Profile& phases)
{
	constexpr std::size_t KeptTicks = 180;
	const auto add = [](Series& series, double seconds) {
		if (series.ticks.size() >= KeptTicks)
			series.ticks.erase(series.ticks.begin());
		series.ticks.push_back(static_cast<float>(seconds * 1000));
	};
	running.clear();
	for (auto call = calls.rbegin(); call != calls.rend() && call->tick == 0; ++call)
		call->tick = tick;
	for (auto& [name, series] : componentTimes)
		add(series, std::exchange(series.total, 0));
	for (const Profile::Section& section : phases.GetSections())
	{
		Series& series = phaseTimes[section.name];
		// Just after the panels open, the total has grown by many ticks, so cap it at the phase's longest tick.
		add(series, std::min(section.seconds - std::exchange(series.total, section.seconds), section.longest));
	}
}

void TickMonitor::ShowTrace(EntityId selected)
{
	ImGui::InputTextWithHint("##filter", "filter", &filter);
	ImGui::Checkbox("skip Update", &hideUpdates);
	ImGui::SameLine();
	ImGui::Checkbox("selected only", &onlySelected);
	std::vector<const Call*> shown;
	for (const Call& call : calls)
		if ((!onlySelected || call.entity == selected) && call.handler.find(filter) != std::string::npos)
			shown.push_back(&call);
	ImGui::BeginChild("calls");
	ImGuiListClipper visible;
	visible.Begin(static_cast<int>(shown.size()));
	while (visible.Step())
		for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row)
		{
			const Call& call = *shown[static_cast<std::size_t>(row)];
			ImGui::TextUnformatted(
				fmt::format("{} {:{}}#{} {}", call.tick, "", call.depth, call.entity, call.handler).c_str());
		}
	if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY())
		ImGui::SetScrollHereY(1);
	ImGui::EndChild();
}

void TickMonitor::ShowSeries(const char* heading, const std::map<std::string, Series>& all)
{
	if (!ImGui::CollapsingHeader(heading, ImGuiTreeNodeFlags_DefaultOpen))
		return;
	for (const auto& [name, series] : all)
	{
		const float mean = std::accumulate(series.ticks.begin(), series.ticks.end(), 0.F) /
			static_cast<float>(std::max<std::size_t>(series.ticks.size(), 1));
		ImGui::PlotLines(fmt::format("{:6.3f} {}", mean, name).c_str(), series.ticks.data(),
			static_cast<int>(series.ticks.size()), 0, nullptr, 0, FLT_MAX, {9 * ImGui::GetFontSize(), 0});
	}
}

void TickMonitor::ShowTimes() const
{
	ImGui::BeginChild("times");
	ShowSeries("Mean ms a tick, by phase", phaseTimes);
	ShowSeries("Mean ms a tick, by component", componentTimes);
	ImGui::EndChild();
}

} // namespace maniple
