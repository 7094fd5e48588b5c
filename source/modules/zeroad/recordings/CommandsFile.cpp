#include "components/IOwnership.h"
#include "core/Text.h"
#include "files/PlainText.h"
#include "modules/zeroad/content/Content.h"
#include "modules/zeroad/recordings/Recordings.h"

#include <charconv>

namespace maniple
{
namespace
{

constexpr std::string_view GameName = "0ad";
constexpr std::int64_t TurnMs = 200;

/// Takes the text up to the first `separator` off the front, with that separator.
std::string_view TakeUntil(std::string_view& text, char separator)
{
	const std::string_view taken = text.substr(0, text.find(separator));
	text.remove_prefix(std::min(taken.size() + 1, text.size()));
	return taken;
}

std::optional<std::int64_t> TakeInteger(std::string_view& text, char separator)
{
	const std::string_view word = TakeUntil(text, separator);
	std::int64_t number = 0;
	const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), number);
	return problem == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// Its first number that is not 0: 26 for 0.0.26, and 27 for 0.27.1.
std::int64_t NumberOfRelease(std::string_view version)
{
	std::int64_t number = 0;
	while (number == 0 && !version.empty())
	{
		const std::string_view part = TakeUntil(version, '.');
		std::from_chars(part.data(), part.data() + part.size(), number);
	}
	return number;
}

/// Empty if there is no such text.
std::string TextAt(const json::value& value, std::string_view pointer)
{
	json::error_code ignored;
	const json::value* found = value.find_pointer(pointer, ignored);
	return found && found->is_string() ? std::string(found->get_string()) : "";
}

void RequireRelease(const std::string& recorded, const FileSystem& files)
{
	const Mod* game = FindZeroAdMod(files);
	if (game && !recorded.empty() && NumberOfRelease(game->version) != NumberOfRelease(recorded))
		throw Error("this was recorded with 0 A.D. {0}, and the one found is {1}, whose maps and rules differ; install "
					"{0}, or name its folder `public` with --mod",
			recorded, game->version);
}

/// Whether the player has one of the entities that the command gives an order to, and its target exists.
bool NamesPresentEntities(World& world, const Command& command)
{
	const json::value fields = ParseJson(command.json, {});
	json::error_code ignored;
	const auto idOf = [&](const json::value& id) { return id.to_number<EntityId>(ignored); };
	const auto isOwn = [&](const json::value& id) {
		const std::optional<IOwnership> ownership = Entity{world, idOf(id)}.Query<IOwnership>();
		return ownership && ownership->GetOwner() == command.player;
	};
	const json::value* one = fields.find_pointer("/entity", ignored);
	const json::value* many = fields.find_pointer("/entities", ignored);
	const json::value* target = fields.find_pointer("/target", ignored);
	return (!one || !one->is_number() || isOwn(*one)) &&
		(!many || !many->is_array() || many->get_array().empty() || std::ranges::any_of(many->get_array(), isOwn)) &&
		(!target || idOf(*target) == InvalidEntity || world.GetEntities().Find(idOf(*target)) != nullptr);
}

class CommandsReader
{
public:
	CommandsReader(std::string_view bytes, const std::string& path) :
		text(DecodeWindowsBytes(NormaliseText(std::string(bytes)))), rest(text), where{path}
	{
		imported.file = path;
	}

	Replay Read()
	{
		ReadStart();
		try
		{
			while (!rest.empty())
				ReadLine();
			if (turn)
				throw Error(where, "this replay is cut short in the middle of a turn");
		}
		catch (const Error& error)
		{
			if (replay.ticks.empty())
				throw;
			replay.defectAt = error.GetDiagnostic().where;
			replay.defect = fmt::format("{}; it is sound up to tick {}",
				rest.empty() && !text.ends_with('\n') ? "this replay is cut short in this line"
													  : error.GetDiagnostic().message,
				replay.ticks.size());
		}
		replay.imported = std::move(imported);
		return std::move(replay);
	}

private:
	std::string_view NextLine()
	{
		++where.line;
		return Trim(TakeUntil(rest, '\n'));
	}

	/// `part` is the end of the line, after so many `columns`.
	json::value ReadObject(std::string_view part, std::size_t columns) const
	{
		json::value value = ParseJson(std::string(columns, ' ').append(part), where);
		if (!value.is_object())
			throw Error(where, "this line must end in a JSON object");
		return value;
	}

	void ReadStart()
	{
		std::string_view line = NextLine();
		if (TakeUntil(line, ' ') != "start")
			throw Error(where, "{}; a replay of 0 A.D. begins with `start` and the match's settings",
				Trim(text).empty() ? "this file is empty" : "this file is damaged");
		if (rest.empty() && !TryParseJson(line))
			throw Error(where, "this replay is cut short in its first line; copy it again");
		json::value start = ReadObject(line, std::string_view("start ").size());
		json::error_code ignored;
		json::value* players = start.find_pointer("/settings/PlayerData", ignored);
		if (TextAt(start, "/map").empty() || !players || !players->is_array())
			throw Error(where, R"(the match's settings need a "map", and "settings" with a list "PlayerData")");
		json::array& list = players->get_array();
		if (!list.empty() && list.front().is_null())
			list.erase(list.begin());
		if (list.size() > MaxPlayerEntries ||
			!std::ranges::all_of(list, [](const json::value& each) { return each.is_object(); }))
			throw Error(where, R"("PlayerData" must hold an object for each player, and at most {})", MaxPlayerEntries);

		// Release 28 renames this field.
		std::string version = TextAt(start, "/engine_version");
		version = version.empty() ? TextAt(start, "/engine_serialization_version") : version;
		ReadMods(start.get_object()["mods"], version);
		imported.checkMods = [version](const FileSystem& files) { RequireRelease(version, files); };
		imported.applies = &NamesPresentEntities;
		imported.notice = fmt::format(
			"0 A.D.{} recorded this match. Maniple's native components differ, so the match parts from the original; the "
			"commands that still apply are played, and any bots decide afresh",
			version.empty() ? "" : " " + version);
		replay.start.keepGoing = true;
		replay.start.attributes["settingsAreComplete"] = true;
		for (const char* key : {"settings", "gameSpeed", "map", "mapType", "script", "matchID"})
			if (const json::value* value = start.get_object().if_contains(key))
				replay.start.attributes[key] = *value;
	}

	/// Each entry has the mod's folder as `mod`, its `name` and its `version`. Older releases have other forms.
	void ReadMods(const json::value& list, const std::string& version)
	{
		std::vector<ModReference>& mods = replay.start.mods;
		for (const json::value& entry : list.is_array() ? list.get_array() : json::array())
		{
			const std::string folder = TextAt(entry, "/mod");
			std::string name = TextAt(entry, "/name");
			// These two are the engine's own layers, and no mods.
			if (folder.empty() || folder == "mod" || folder == "user")
				continue;
			if (folder.find('/') != std::string::npos || name.find('/') != std::string::npos)
				throw Error(where, "{} is no name of a mod", Quote(fmt::format("{} {}", folder, name)));
			if (name.empty() || std::ranges::count(mods, name, &ModReference::name) > 0)
				name = folder;
			mods.push_back({.name = name, .version = TextAt(entry, "/version"), .location = name});
			if (const json::value* flag = entry.as_object().if_contains("ignoreInCompatibilityChecks");
				flag && *flag == true)
				imported.optionalMods.push_back(name);
		}
		if (mods.empty())
			mods.push_back({.name = std::string(GameName), .version = version, .location = std::string(GameName)});
	}

	void ReadLine()
	{
		const std::string_view whole = NextLine();
		std::string_view line = whole;
		const std::string_view word = TakeUntil(line, ' ');
		// The hashes are of the other engine's state.
		if (whole.empty() || word == "hash" || word == "hash-quick")
			return;
		if (word == "turn" && !turn)
			return BeginTurn(line);
		if (word == "cmd" && turn)
		{
			const std::optional<std::int64_t> player = TakeInteger(line, ' ');
			if (!player || *player < InvalidPlayer || *player > std::int64_t{MaxPlayerEntries})
				throw Error(where, "this replay is damaged: `cmd` must be followed by a player's number");
			ReadObject(line, whole.size() - line.size());
			// An observer's commands have no effect.
			if (*player == InvalidPlayer)
				return;
			turn->input.commands.push_back({static_cast<PlayerId>(*player), std::string(line)});
			imported.lines.push_back(where.line);
		}
		else if (whole == "end" && turn)
		{
			replay.ticks.push_back(std::move(*turn));
			turn.reset();
		}
		else
			throw Error(where, "this replay is damaged: expected {} here", turn ? "`cmd` or `end`" : "`turn`");
	}

	void BeginTurn(std::string_view line)
	{
		const std::optional<std::int64_t> number = TakeInteger(line, ' ');
		const std::optional<std::int64_t> length = TakeInteger(line, ' ');
		if (!number || !length)
			throw Error(where, "this replay is damaged: `turn` must be followed by a number and a length");
		if (replay.ticks.empty() && *number > 0)
			throw Error(where,
				"this replay begins at turn {}, and lacks the state of that turn, as after a load or a rejoin; use one that "
				"was recorded from the start of the match",
				*number);
		if (*number != std::ssize(replay.ticks))
			throw Error(where, "this replay is damaged: expected turn {} here, not {}", replay.ticks.size(), *number);
		if (*length != TurnMs)
			throw Error(where,
				"this turn lasts {} ms, and only those of {} ms can be played, as 0.0.26 and later record them",
				*length, TurnMs);
		turn.emplace();
	}

	static constexpr std::size_t MaxPlayerEntries = 64;

	const std::string text;
	std::string_view rest;
	SourcePosition where; ///< Of the line that was read last.
	Replay replay;
	ReplayImport imported;
	std::optional<ReplayTick> turn; ///< Set between `turn` and `end`.
};

} // namespace

ForeignFormat DescribeCommandsFile()
{
	static constexpr std::string_view Name = "commands.txt";
	return {.refusal = "this is a replay of 0 A.D., not a save; open it with `maniple replay`, whose --save makes one",
		.nameInFolder = std::string(Name),
		.recognises =
			[](const std::filesystem::path& path, std::string_view bytes) {
				constexpr std::size_t Enough = 64;
				return path.filename() == Name ||
					NormaliseText(std::string(bytes.substr(0, Enough))).starts_with("start {");
			},
		.readReplay = [](std::string_view bytes,
						  const std::string& path) { return CommandsReader(bytes, path).Read(); }};
}

} // namespace maniple
