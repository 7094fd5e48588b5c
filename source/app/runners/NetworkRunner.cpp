#include "app/runners/NetworkRunner.h"

#include "app/cli/OutputPaths.h"
#include "app/runners/NetworkConsole.h"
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
	return {ParseInteger(parts.str(1), "the tick of a poke"), ParseInteger(parts.str(2), "the entity of a poke", 1),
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
	into.ticks = options.Integer("ticks");
	std::ranges::transform(options.All("poke"), std::back_inserter(into.forcedDesyncs), &ParsePoke);
	into.record = options.Text("record").value_or("");
	into.save = options.Text("save").value_or("");
	if (const std::optional<std::string> path = options.Text("commands"))
		into.commands = ReadCommandFile(*path);
	if (const std::optional<std::string> path = options.Text("hashes"))
		into.onAgreed = [&file = hashes.emplace(*path)](
							std::uint32_t tick, const Digest& hash) { WriteHashLine(file, tick, hash); };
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
