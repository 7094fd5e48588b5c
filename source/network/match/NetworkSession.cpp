#include "network/match/NetworkSession.h"

#include "network/transport/Identity.h"

namespace maniple
{

class NetworkSession::HandlerContext final : public protocol::RequestContext
{
public:
	explicit HandlerContext(NetworkSession& owner) : session(owner) {}

	void Report(const char* event, const std::string& text, const json::object& details) override
	{
		session.report(event, text, WithTickAndPlayer(details));
	}

	void SendToInterface(const char* event, const json::object& details) override
	{
		if (!isHeadless)
			session.events.push_back({event, SerializeJson(WithTickAndPlayer(details))});
	}

	void AddChatLine(const std::string& line) override
	{
		constexpr std::size_t MaxChatLines = 8;
		if (session.chat.size() >= MaxChatLines)
			session.chat.erase(session.chat.begin());
		session.chat.emplace_back(line);
	}

	void SetPaused(bool wanted) override { session.paused = wanted; }
	void SetSpeed(unsigned percent) override { session.speed = percent; }

private:
	json::object WithTickAndPlayer(const json::object& details) const
	{
		json::object all{{"tick", tick}, {"player", player}};
		all.insert(details.begin(), details.end());
		return all;
	}

	NetworkSession& session;
};

Identity LoadOwnIdentity(const UserFiles& files, const Log& log)
{
	const std::filesystem::path path = files.PathOf("keys", "identity.key");
	try
	{
		return LoadIdentity(path);
	}
	catch (const Error& error)
	{
		if (std::error_code ignored; std::filesystem::exists(path, ignored))
			throw;
		log.Warn(error.GetDiagnostic().where, error.GetDiagnostic().message + "; a key for this run alone is used");
		return MakeIdentity();
	}
}

NetworkSession::NetworkSession(const SessionContext& given, NetworkOptions chosen, Network& used) :
	context(given), options(std::move(chosen)), network(used), report(given.setup.log, options.report),
	identity(options.identity ? *options.identity : LoadOwnIdentity(given.userFiles, given.setup.log)),
	match(options, given.userFiles, report), saves(options, given.userFiles, report)
{
	// A network match goes on after an error, so one that comes in every tick would otherwise fill a disk.
	context.setup.log = given.setup.log.WithoutRepeats();
}

void NetworkSession::Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew)
{
	match.Adopt(std::move(next), label, isNew);
	isPlaying = true;
	if (!isNew)
		return;
	++matches;
	saves.Begin(*match, label);
}

void NetworkSession::EndMatch()
{
	if (!std::exchange(isPlaying, false))
		return;
	saves.FinishAutosave();
	const std::filesystem::path recording = match.FinishRecording();
	const std::optional<MatchResult>& result = match->GetResult();
	lastResult = result ? DescribeResult(*result) : "";
	if (result)
		report("decided", fmt::format("{} at tick {}", lastResult, result->tick),
			{{"tick", result->tick}, {"winners", json::array(result->winners.begin(), result->winners.end())},
				{"hash", match.GetLatest().hash.ToHex()}});
	if (result && !recording.empty())
		report("recorded", "the replay is " + recording.string(), {{"path", recording.string()}});
}

void NetworkSession::End(int exitStatus, const std::string& reason)
{
	EndMatch();
	outcome = exitStatus;
	ending = reason.empty() ? lastResult : reason;
	if (!reason.empty())
		report(exitStatus == 0 ? "end" : "error", reason);
}

void NetworkSession::RunHandler(
	const std::string& sender, PlayerId player, const std::function<void(protocol::RequestContext&)>& handler)
{
	HandlerContext given(*this);
	given.sender = sender;
	given.player = player;
	given.tick = match ? match->GetTick() : 0;
	given.isHeadless = options.headless;
	handler(given);
}

json::object NetworkSession::Describe()
{
	return {{"kind", "network"}, {"status", status.seats.empty() ? json::object() : protocol::ToJson(status)},
		{"chat", chat}, {"inLobby", !match || (!isPlaying && !outcome)}, {"result", lastResult},
		{"ending", outcome ? json::value(SanitiseText(ending, 1500)) : json::value()}};
}

} // namespace maniple
