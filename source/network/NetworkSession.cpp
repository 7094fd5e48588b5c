#include "network/NetworkSession.h"

#include "game/storage/ReplayWriter.h"
#include "simulation/DeveloperCommands.h"

namespace maniple
{

NetworkSession::NetworkSession(const SessionContext& given, NetworkOptions chosen) :
	context(given), options(std::move(chosen))
{
}

void NetworkSession::Report(const char* event, const std::string& text, json::object details) const
{
	// Much of this comes from other machines.
	constexpr std::size_t Longest = 2000;
	const std::string plain = ToPlainText(text, Longest);
	json::object entry{{"event", event}, {"text", plain}};
	entry.insert(details.begin(), details.end());
	if (options.report)
		options.report(entry);
	else if (entry["event"] != "status")
		context.setup.log.report({entry["event"] == "desync" ? Severity::Warning : Severity::Note, {}, plain, {}});
}

void NetworkSession::FinishRecording()
{
	if (match)
		match->FinishRecording();
}

void NetworkSession::Adopt(std::unique_ptr<Match> next, const std::string& label)
{
	FinishRecording();
	confirmed = match ? std::min(confirmed, next->GetTick()) : next->GetTick();
	autosavedTick = match ? autosavedTick : next->GetTick();
	match = std::move(next);
	std::filesystem::path path = options.record;
	if (path.empty())
		path = context.userFiles.NewPath(
			"replays", fmt::format("{}-{}", match->GetFiles().GetMods().back().name, label), ".replay");
	else if (++recordings > 1)
		path += fmt::format(".{}", recordings);
	try
	{
		Record(*match, path, context.setup.log);
	}
	catch (const Error& error)
	{
		Report("note", fmt::format("this match is not recorded: {}", error.what()));
	}
	if (!match->GetComputerSeats().empty())
		match->KeepHistory(2 * limits::Lead);
	history.assign(1, std::make_shared<PastState>(*match));
}

void NetworkSession::RunTick(const TickInput& input, bool keepState)
{
	const std::uint32_t tick = match->GetTick() + 1;
	match->SetMuted(tick <= furthestTick);
	furthestTick = std::max(furthestTick, tick);
	match->Step(input, [&](World& world) {
		for (const Poke& poke : options.pokes)
		{
			try
			{
				if (poke.tick == tick)
					SetField(world, poke.entity, poke.field, poke.value);
			}
			catch (const Error& error)
			{
				throw Error("cannot poke {} at tick {}: {}", poke.field, tick, error.GetDiagnostic().message);
			}
		}
	});
	match->SetMuted(false);
	history.push_back(std::make_shared<PastState>(*match, keepState));
}

std::shared_ptr<PastState> NetworkSession::FindPast(std::uint32_t tick) const
{
	return !history.empty() && tick >= history.front()->tick && tick <= history.back()->tick
		? history[tick - history.front()->tick]
		: nullptr;
}

void NetworkSession::Confirm(std::uint32_t tick, std::uint32_t keptFrom)
{
	for (; confirmed < std::min(tick, match->GetTick()); ++confirmed)
		if (const std::shared_ptr<PastState> past = FindPast(confirmed + 1))
			options.onAgreed(past->tick, past->hash);
	while (history.size() > 1 && history.front()->tick < keptFrom)
		history.pop_front();
}

void NetworkSession::ApplyRemark(const Control& remark)
{
	constexpr std::size_t MostChatLines = 8;
	const std::string type = remark.Text("type");
	const std::string from = ToPlainText(remark.Text("from"), 2 * limits::NameLength);
	json::object details{{"tick", match ? match->GetTick() : 0}, {"player", remark.Whole("player")}};
	if (type == "chat")
	{
		const std::string line = fmt::format("{}: {}", from, ToPlainText(remark.Text("text"), limits::ChatLength));
		if (chat.size() >= MostChatLines)
			chat.erase(chat.begin());
		chat.emplace_back(line);
		Report("chat", line, details);
	}
	else if (type == "flare")
	{
		details.insert({{"x", remark.Number("x")}, {"z", remark.Number("z")}});
		if (options.headless)
			Report("flare", fmt::format("{} sent a flare at {} {}", from, remark.Number("x"), remark.Number("z")),
				details);
		else
			events.push_back({"flare", SerializeJson(details)});
	}
	else if (type == "pause")
	{
		paused = remark.Flag("paused");
		Report(paused ? "pause" : "resume",
			fmt::format(
				"{} {} the match after tick {}", from, paused ? "paused" : "resumed", match ? match->GetTick() : 0),
			details);
	}
	else if (type == "speed")
	{
		details["percent"] = speed = remark.Whole("percent");
		Report("speed",
			fmt::format("{} set the speed to {}", from, speed == FullSpeed ? "max" : fmt::format("{}%", speed)),
			details);
	}
}

void NetworkSession::KeepSave(const Snapshot& save, const std::string& label)
{
	FinishAutosave();
	if (!options.save.empty() && TrySave(save, options.save))
		return;
	TrySave(save, context.userFiles.NewPath("saves", fmt::format("{}-{}", save.mods.back().name, label), ".save"));
}

bool NetworkSession::TrySave(const Snapshot& save, const std::filesystem::path& path)
{
	try
	{
		WriteSave(path, save);
	}
	catch (const Error& error)
	{
		context.setup.log.report(error.GetDiagnostic());
		hasSaveFailed = true;
		if (outcome)
			outcome = 1;
		return false;
	}
	ReportSaved(save.tick, path);
	return true;
}

void NetworkSession::Autosave(const std::string& label)
{
	if (autosave.valid() && autosave.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
		FinishAutosave();
	if (options.autosaveTicks == 0 || autosave.valid() ||
		match->GetTick() < std::uint64_t{autosavedTick} + options.autosaveTicks)
		return;
	if (!saves)
		saves.emplace(context.userFiles, fmt::format("{}-{}", match->GetFiles().GetMods().back().name, label));
	autosavePath = options.save.empty() ? saves->NextAutosave() : options.save;
	autosavedTick = match->GetTick();
	autosave =
		std::async(std::launch::async, [path = autosavePath, save = match->TakeSnapshot()] { WriteSave(path, save); });
}

void NetworkSession::FinishAutosave()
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
		Report("note", fmt::format("tick {} is not saved, and the match goes on: {}", autosavedTick, error.what()));
	}
}

void NetworkSession::ReportSaved(std::uint32_t tick, const std::filesystem::path& path) const
{
	Report("saved", fmt::format("saved tick {} as {}", tick, path.string()), {{"tick", tick}, {"path", path.string()}});
}

void NetworkSession::End(int exitStatus, const std::string& reason)
{
	outcome = hasSaveFailed ? 1 : exitStatus;
	ending = reason;
	FinishAutosave();
	FinishRecording();
	if (!reason.empty())
		Report(exitStatus == 0 ? "end" : "error", reason);
}

json::object NetworkSession::Describe()
{
	return {{"kind", "network"}, {"status", status}, {"chat", chat}, {"inLobby", !match},
		{"ending", outcome ? json::value(ToPlainText(ending, 1500)) : json::value()}};
}

} // namespace maniple
