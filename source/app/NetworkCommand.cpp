#include "app/NetworkCommand.h"

#include "app/OutputPaths.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "presentation/Window.h"

#include <boost/json/parse.hpp>
#include <regex>

namespace maniple
{
namespace
{

Poke ParsePoke(const std::string& text)
{
	std::smatch parts;
	if (text.size() > 4096 || !std::regex_match(text, parts, std::regex(R"((\d+):(\d+):([^.=]+\.[^=]+)=(.*))")))
		throw UsageError("write --poke TICK:ENTITY:COMPONENT.FIELD=VALUE, not {}", Quote(text));
	return {ParseWhole(parts.str(1), "the tick of a poke", 1), ParseWhole(parts.str(2), "the entity of a poke", 1),
		parts.str(3), TryParseJson(parts.str(4)) ? parts.str(4) : Quote(parts.str(4))};
}

void PrintEvent(Application& application, const json::object& event)
{
	const std::string kind(event.at("event").get_string());
	const std::string text(event.at("text").get_string());
	if (application.options.Has("json"))
		application.PrintLine(SerializeJson(event));
	else if (kind == "desync" || kind == "minority" || kind == "chat")
		application.PrintLine(text);
	else
		application.log.report({kind == "error" ? Severity::Error : Severity::Note, {}, text, {}});
}

/// One line of `--console`.
json::object ParseConsoleLine(const std::string& line)
{
	const std::vector<std::string> words = SplitWords(line);
	const std::string verb = words.empty() ? "" : words.front();
	if (verb == "say")
		return {{"type", "chat"}, {"text", ToPlainText(Trim(Trim(line).substr(verb.size())), limits::ChatLength)}};
	if (verb == "pause" || verb == "resume")
		return {{"type", "pause"}, {"paused", verb == "pause"}};
	if (verb == "speed" && words.size() == 2)
		return {{"type", "speed"},
			{"percent", words[1] == "max" ? NetworkSession::FullSpeed : ParseWhole(words[1], "the speed", 1)}};
	if (verb == "flare" && words.size() == 3)
		return {{"type", "flare"}, {"x", std::atof(words[1].c_str())}, {"z", std::atof(words[2].c_str())}};
	if (verb == "wait" || verb == "continue")
		return {{"type", "wait"}, {"wait", verb == "wait"}};
	if (verb == "start")
		return {{"type", "start"}};
	throw Error("write say TEXT, pause, resume, speed PERCENT, flare X Z, start, wait or continue");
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
				session.Tell(ParseConsoleLine(typed.substr(0, end)));
			}
			catch (const Error& error)
			{
				application.log.report(error.GetDiagnostic());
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
		{"commands", "FILE", "give the orders in this file; a client's are stamped with its own seat"},
		{"save", "FILE", "save here at the end"}, {"record", "FILE", "write the replay here, and not among your own"},
		{"hashes", "FILE", "write a line `TICK HEX` for each agreed tick"},
		{"console", nullptr, "with --headless, read chat and controls from stdin"},
		{"json", nullptr, "print each event as a line of JSON"}};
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
	std::ranges::transform(options.All("poke"), std::back_inserter(into.pokes), &ParsePoke);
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
