#include "app/setup/Application.h"

#include "app/Modules.h"
#include "core/Product.h"
#include "core/Text.h"
#include "game/mods/ModLibrary.h"
#include "game/storage/ForeignFiles.h"
#include "simulation/Players.h"

namespace maniple
{
namespace
{

constexpr std::uint32_t MaxThreads = 256;

ScriptOptions ReadScriptOptions(const Options& options)
{
	ScriptOptions chosen;
	chosen.jit = !options.Has("no-jit");
	chosen.directReads = !options.Has("no-direct-reads");
	chosen.timeLimit = options.Decimal("script-timeout").value_or(chosen.timeLimit);
	chosen.memoryLimit = options.Integer("script-memory").value_or(chosen.memoryLimit);
	return chosen;
}

std::pair<std::string, std::string> Split(const std::string& text, char separator, std::string_view form)
{
	const std::size_t at = text.find(separator);
	if (at == 0 || at == std::string::npos)
		throw UsageError("write {}, not {}", form, Quote(text));
	return {text.substr(0, at), text.substr(at + 1)};
}

void SetPlayerField(json::object& attributes, const std::string& text, const char* field, std::string_view form)
{
	const auto [seat, value] = Split(text, ':', form);
	const std::uint32_t player = ParseInteger(seat, "the player", 1);
	if (player > MaxPlayers)
		throw UsageError("there are at most {} players", MaxPlayers);
	PlayerDataOf(attributes, static_cast<PlayerId>(player))[field] = value;
}

} // namespace

OptionList ModOption()
{
	return {ModsOption("a folder, a zip or a name; repeat it to lay one mod over another")};
}

OptionList AddOnsOption()
{
	return {{"add-ons", nullptr, "with --mod, also load the add-ons that you have enabled for that game"}};
}

OptionList JsonOption()
{
	return {{"json", nullptr, "report as JSON"}};
}

OptionList ScriptOptionList()
{
	return {{"script-timeout", "SECONDS", "stop scripts that run this long in one tick (default 10; 0 for never)"},
		{"script-memory", "MIB", "stop scripts when the process holds this much (default 3072; 0 for never)"},
		{"no-jit", nullptr, "interpret scripts; the results are the same"},
		{"no-direct-reads", nullptr, "read scripts' objects only through SpiderMonkey; the results are the same"}};
}

OptionList MatchOptions()
{
	return ModOption() +
		OptionList{InputOption("load", "SAVE", "go on from a save; --mod then says where its mods are"),
			{"map", "NAME", "a map under the mods' maps/, such as scenarios/valley (default: the mod's own)"},
			{"seed", "S", "the seed of the random numbers (default 0)"},
			{"set", "KEY=VALUE", "a setting of the mod; a VALUE that is no JSON is a string", true},
			{"civ", "PLAYER:CIV", "a player's civilisation", true},
			{"ai", "PLAYER:NAME", "give a seat to the computer player in simulation/ai/NAME", true},
			{"threads", "N", "the most threads to use (default: one for each core); the results are the same"},
			{"keep-going", nullptr, "log a script error or broken template, and go on"}} +
		ScriptOptionList();
}

std::filesystem::path DataFolder()
{
	return ProductFolder() / "data";
}

ModFinder MakeModFinder()
{
	return ModFinder(DataFolder() / "mods", GetCatalog().extensions.List<ExternalMods>());
}

FileSystem OpenMods(const Options& options)
{
	if (!options.Has("mod"))
		throw UsageError("name a mod with --mod");
	const ModFinder finder = MakeModFinder();
	if (options.Has("add-ons"))
		return ModLibrary(finder).OpenWithAddOns(options.All("mod"), Log::Console()).Frozen();
	return FileSystem(finder.Resolve(options.All("mod"))).Frozen();
}

json::object ReadAttributes(const Options& options)
{
	json::object attributes;
	json::object& settings = SettingsOf(attributes);
	for (const std::string& text : options.All("set"))
	{
		const auto [key, value] = Split(text, '=', "--set KEY=VALUE");
		if (key == "Seed")
			throw UsageError("give the seed with --seed");
		settings[key] = TryParseJson(value).value_or(json::value(value));
		if (key == "Players" && settings[key].is_number() && settings[key].to_number<double>() > MaxPlayers)
			throw UsageError("there are at most {} players", MaxPlayers);
	}
	settings["Seed"] = options.Integer("seed").value_or(0);
	for (const std::string& text : options.All("civ"))
		SetPlayerField(attributes, text, "Civ", "--civ PLAYER:CIV");
	for (const std::string& text : options.All("ai"))
		SetPlayerField(attributes, text, "AI", "--ai PLAYER:NAME");
	if (const std::optional<std::string> map = options.Text("map"))
		attributes["map"] = *map;
	return attributes;
}

void WriteHashLine(const OutputFile& file, std::uint32_t tick, const Digest& hash)
{
	file.Write(fmt::format("{} {}\n", tick, hash.ToHex()));
}

Application::Application(const Options& given) :
	options(given), engine(ReadScriptOptions(options)),
	tasks(std::min(options.Integer("threads", 1).value_or(0), MaxThreads)), natives(GetCatalog())
{
	SetLog(Log::Console());
}

void Application::SetLog(const Log& target)
{
	log = Log([target](const Diagnostic& diagnostic) { target.Report(diagnostic); },
		[this, target](std::string_view text) {
			lineIsOpen = text.empty() ? lineIsOpen : text.back() != '\n';
			target.Print(text);
		});
}

WorldSetup Application::MakeSetup()
{
	return {.engine = engine, .natives = natives, .log = log, .keepGoing = options.Has("keep-going"), .tasks = &tasks};
}

FileSystem Application::FindMatchFiles(std::optional<Snapshot>& save) const
{
	const std::optional<std::string> path = options.Text("load");
	for (const char* fixed : {"map", "seed", "set", "civ", "add-ons"})
		if (path && options.Has(fixed))
			throw UsageError("--{} cannot go with --load: the save has settled it", fixed);
	return path ? OpenReferencedMods(
					  MakeModFinder(), save.emplace(OpenSave(*path, natives)).mods, options.All("mod"), *path, log)
				: OpenMods(options);
}

std::unique_ptr<Match> Application::OpenMatch(const WorldSetup& setup) const
{
	return OpenMatch([&](const FileSystem&) { return setup; });
}

std::unique_ptr<Match> Application::OpenMatch(const std::function<WorldSetup(const FileSystem& files)>& makeSetup) const
{
	const json::object attributes = ReadAttributes(options);
	std::optional<Snapshot> save;
	const FileSystem files = FindMatchFiles(save);
	const WorldSetup setup = makeSetup(files);
	return save
		? std::make_unique<Match>(setup, files, *save, LoadOptions{.moreComputers = FindComputerSeats(attributes)})
		: std::make_unique<Match>(setup, files, attributes);
}

void Application::PrintLine(std::string_view line)
{
	log.Print(fmt::format("{}{}\n", lineIsOpen ? "\n" : "", line));
}

void Application::PrintHash(Match& match, const json::object& more)
{
	const std::string hash = match.GetHash().ToHex();
	json::object report{{"tick", match.GetTick()}, {"hash", hash}};
	report.insert(more.begin(), more.end());
	PrintLine(options.Has("json") ? SerializeJson(report) : fmt::format("tick {} hash {}", match.GetTick(), hash));
}

} // namespace maniple
