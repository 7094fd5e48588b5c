#include "network/match/NetworkSaves.h"

#include "game/content/GameOfMods.h"

namespace maniple
{

void NetworkSaves::Begin(const Match& match, const std::string& label)
{
	FinishAutosave();
	names.emplace(userFiles, fmt::format("{}-{}", FindGame(match.GetFiles()).name, label));
	autosavedTick = match.GetTick();
}

std::filesystem::path NetworkSaves::Save(const Snapshot& snapshot)
{
	FinishAutosave();
	for (std::filesystem::path path : {options.save, names.value().NewSave("")})
	{
		if (path.empty())
			continue;
		try
		{
			WriteSave(path, snapshot);
			ReportSaved(snapshot.tick, path);
			return path;
		}
		catch (const Error& error)
		{
			report.log.Report(error.GetDiagnostic());
			hasFailed = true;
		}
	}
	return {};
}

void NetworkSaves::Autosave(Match& match)
{
	if (autosave.valid() && autosave.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
		FinishAutosave();
	if (options.autosaveTicks == 0 || autosave.valid() ||
		match.GetTick() < std::uint64_t{autosavedTick} + options.autosaveTicks)
		return;
	autosavePath = options.save.empty() ? names.value().NextAutosave() : options.save;
	autosavedTick = match.GetTick();
	try
	{
		autosave = std::async(
			std::launch::async, [path = autosavePath, snapshot = match.TakeSnapshot()] { WriteSave(path, snapshot); });
	}
	catch (const Error& error)
	{
		report("note", fmt::format("tick {} is not saved, and the match goes on: {}", autosavedTick, error.what()));
	}
}

void NetworkSaves::FinishAutosave()
{
	if (!autosave.valid())
		return;
	try
	{
		autosave.get();
		ReportSaved(autosavedTick, autosavePath);
	}
	catch (const Error& error)
	{
		report("note", fmt::format("tick {} is not saved, and the match goes on: {}", autosavedTick, error.what()));
	}
}

void NetworkSaves::ReportSaved(std::uint32_t tick, const std::filesystem::path& path) const
{
	report("saved", fmt::format("saved tick {} as {}", tick, path.string()), {{"tick", tick}, {"path", path.string()}});
}

} // namespace maniple
