#include "app/NetworkCommand.h"

#include "app/OutputPaths.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "network/transport/Address.h"
#include "presentation/Window.h"

#include <regex>

namespace maniple
{
namespace
{

ForcedDesync ParsePoke(const std::string& text)
{
	std::smatch parts;
	if (text.size() > 4096 || !std::regex_match(text, parts, std::regex(R"((\d+):(\d+):([^.=]+\.[^=]+)=(.*))")))
		throw UsageError("write --poke TICK:ENTITY:COMPONENT.FIELD=VALUE, not {}", Quote(text));
	return {ParseWhole(parts.str(1), "the tick of a poke"), ParseWhole(parts.str(2), "the entity of a poke", 1),
		parts.str(3), TryParseJson(parts.str(4)) ? parts.str(4) : Quote(parts.str(4))};
}

void PrintEvent(Application& application, const json::object& event)
{
	const std::string kind(event.at("event").get_string());
	const std::string text(event.at("text").get_string());
	if (application.options.Has("json"))
		application.PrintLine(SerializeJson(event));
	else if (kind == "desync" || kind == "outside" || kind == "minority" || kind == "chat" || kind == "decided")
		application.PrintLine(text);
	else
		application.log.Report({kind == "error" ? Severity::Error : Severity::Note, {}, text, {}});
}

double ParseCoordinate(const std::string& word)
{
	const std::optional<json::value> number = TryParseJson(word);
	if (!number || !number->is_number() || !std::isfinite(number->to_number<double>()))
		throw Error("a flare needs two numbers, and {} is none", Quote(word));
	return number->to_number<double>();
}

/// What follows the first words of a line, with its own spaces.
std::string TextAfter(std::string_view line, std::size_t words)
{
	for (; words > 0; --words)
		line = Trim(line).substr(std::min(Trim(line).find_first_of(" \t"), Trim(line).size()));
	return std::string(Trim(line));
}

protocol::Request ParseSeatLine(const std::string& line, const std::vector<std::string>& words)
{
	const auto player = static_cast<PlayerId>(std::min<std::uint32_t>(ParseWhole(words[1], "the seat", 1), INT32_MAX));
	if (words.size() == 2)
		return protocol::ChooseSeat{player};
	if (words.size() == 3 && words[2] == "open")
		return protocol::SeatComputer{player, ""};
	if (words.size() <= 4 && words[2] == "computer")
		return protocol::SeatComputer{player, words.size() == 4 ? words[3] : "default"};
	return protocol::GiveSeat{player, TextAfter(line, 2)};
}

/// One line of `--console`, which is not blank.
protocol::Request ParseConsoleLine(const std::string& line)
{
	const std::vector<std::string> words = SplitWords(line);
	const std::string& verb = words.front();
	if (verb == "say")
		return protocol::Chat{TextAfter(line, 1)};
	if (verb == "pause" || verb == "resume")
		return protocol::Pause{verb == "pause"};
	if (verb == "speed" && words.size() == 2)
		return protocol::Speed{words[1] == "max" ? FullSpeed : ParseWhole(words[1], "the speed", 1)};
	if (verb == "flare" && words.size() == 3)
		return protocol::Flare{ParseCoordinate(words[1]), ParseCoordinate(words[2])};
	if (verb == "wait" || verb == "continue")
		return protocol::SetWaiting{verb == "wait"};
	if (verb == "start")
		return protocol::StartMatch();
	if ((verb == "kick" || verb == "ban") && words.size() > 1)
		return protocol::Kick{TextAfter(line, 1), verb == "ban"};
	if (verb == "unban" && words.size() > 1)
		return protocol::Unban{TextAfter(line, 1)};
	if (verb == "seat" && words.size() > 1)
		return ParseSeatLine(line, words);
	throw Error("write say TEXT, pause, resume, speed PERCENT, flare X Z, start, wait, continue, kick WHO, ban WHO, "
				"unban NAME, seat N, seat N WHO, seat N computer NAME or seat N open");
}

int RunHeadless(Application& application, NetworkSession& session)
{
	platform::CatchStopRequests();
	std::string typed;
	for (Stopwatch watch; !session.GetOutcome();)
	{
		typed += application.options.Has("console") ? platform::ReadWaitingInput() : "";
		for (std::size_t end = 0; (end = typed.find('\n')) != std::string::npos; typed.erase(0, end + 1))
		{
			try
			{
				if (!Trim(typed.substr(0, end)).empty())
					session.Ask(ParseConsoleLine(typed.substr(0, end)));
			}
			catch (const Error& error)
			{
				application.log.Report(error.GetDiagnostic());
			}
		}
		session.Wait();
		session.Advance(std::exchange(watch, {}).Seconds(), [] { return true; });
		if (platform::StopRequested() && !session.GetOutcome())
			session.Interrupt();
	}
	if (session.GetOutcome() == 0 && session.HasMatch())
		application.PrintHash(session.GetMatch(), {{"event", "result"}});
	return session.GetOutcome().value_or(1);
}

} // namespace

OptionList NetworkOptionList()
{
	return OptionList{{"headless", nullptr, "open no window"},
		{"ticks", "N", "end after this many ticks from where the host began"}, {"name", "NAME", "what the others see"},
		{"password", "TEXT", "the match's password; or set MANIPLE_PASSWORD"},
		{"poke", "TICK:ENTITY:COMPONENT.FIELD=VALUE",
			"a fire drill: change this machine's state, to see a desync report", true},
		InputOption("commands", "FILE", "give the orders in this file; a client's are stamped with its own seat"),
		OutputOption("save", "save here at the end"),
		OutputOption("record", "write the replay here, and not among your own"),
		OutputOption("hashes", "write a line `TICK HEX` for each agreed tick"),
		{"console", nullptr, "with --headless, read chat and controls from stdin"},
		{"json", nullptr, "print each event as a line of JSON"}};
}

Address ReadServerAddress(const Options& options)
{
	try
	{
		return ParseAddress(options.Operands({"ADDRESS:PORT"}, 1).front());
	}
	catch (const Error& error)
	{
		throw UsageError(error.GetDiagnostic());
	}
}

void ReadNetworkOptions(Application& application, std::optional<OutputFile>& hashes, NetworkOptions& into)
{
	const Options& options = application.options;
	CheckOutputs(PathsOf(options, {"save", "record", "hashes"}), PathsOf(options, {"commands"}));
	CheckOutputs(PathsOf(options, {"record", "hashes"}), PathsOf(options, {"load"}));
	const char* password = std::getenv("MANIPLE_PASSWORD");
	into.name = options.Text("name").value_or(into.name);
	into.password = options.Text("password").value_or(password ? password : "");
	into.headless = options.Has("headless");
	into.ticks = options.Whole("ticks");
	std::ranges::transform(options.All("poke"), std::back_inserter(into.forcedDesyncs), &ParsePoke);
	into.record = options.Text("record").value_or("");
	into.save = options.Text("save").value_or("");
	if (const std::optional<std::string> path = options.Text("commands"))
		into.commands = ReadCommandFile(*path);
	if (const std::optional<std::string> path = options.Text("hashes"))
		into.onAgreed = [&file = hashes.emplace(*path)](std::uint32_t tick, const Digest& hash) {
			file.Write(fmt::format("{} {}\n", tick, hash.ToHex()));
		};
	if (into.headless || options.Has("json"))
		into.report = [&application](const json::object& event) { PrintEvent(application, event); };
}

int RunNetworkSession(
	Application& application, const std::function<std::unique_ptr<NetworkSession>(const SessionContext&)>& make)
{
	const ModFinder finder = MakeModFinder();
	if (application.options.Has("headless"))
	{
		UserFiles userFiles(application.log);
		return RunHeadless(application, *make({application.MakeSetup(), finder, userFiles}));
	}
	int status = 0;
	WindowOptions window{DataFolder() / "interface", make};
	window.closeWhenOver = application.options.Has("ticks");
	window.beforeClose = [&](Session& session) {
		auto* network = dynamic_cast<NetworkSession*>(&session);
		if (network && !network->GetOutcome() && platform::StopRequested())
			network->Interrupt();
		status = network ? network->GetOutcome().value_or(0) : 0;
		if (status == 0 && session.HasMatch())
			application.PrintHash(session.GetMatch());
	};
	RunWindow(application.MakeSetup(), finder, window);
	return status;
}

} // namespace maniple
