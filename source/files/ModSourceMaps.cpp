#include "files/ModSourceMaps.h"

#include "files/PlainText.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

using ChangeTimes = std::map<fs::path, fs::file_time_type>;

/// How long a map is used before its files are looked at again.
constexpr double MapRecheckSeconds = 0.1;

/// A missing file has the least time.
fs::file_time_type GetChangeTime(const fs::path& path)
{
	std::error_code missing;
	return fs::last_write_time(path, missing);
}

/// Reads one mod's own files as they are now, and notes when the loose ones were changed.
struct OwnFileReader
{
	/// Nothing for a file that is missing, hidden or outside the mod.
	std::optional<std::string> Read(const std::string& path) const
	{
		if (!mod || IsIgnoredPath(path))
			return std::nullopt;
		for (auto source = mod->sources.rbegin(); source != mod->sources.rend(); ++source)
			try
			{
				const fs::path folder = (*source)->GetFolder();
				if (!folder.empty())
					times[folder / path] = GetChangeTime(folder / path);
				if (std::error_code missing; folder.empty() || fs::is_regular_file(folder / path, missing))
					return NormaliseText((*source)->Read(path));
			}
			catch (const Error&)
			{
				// An archive says in no other way that it lacks a file.
				if (!(*source)->GetFolder().empty())
					throw;
			}
		return std::nullopt;
	}

	/// A source may lie outside the mod. It is then named, and never read.
	fs::path Locate(const std::string& path) const
	{
		std::error_code missing;
		if (mod)
			for (const auto& source : mod->sources)
				if (const fs::path folder = source->GetFolder();
					!folder.empty() && fs::is_regular_file(folder / path, missing))
					return fs::canonical(folder / path, missing);
		return {};
	}

	const Mod* mod;
	ChangeTimes& times;
};

/// The lengths of a text's lines, in bytes. A map counts UTF-16 units, of which there are never more.
class LineLengths
{
public:
	explicit LineLengths(std::string_view text)
	{
		for (std::size_t start = 0; start <= text.size(); start += lengths.back() + 1)
			lengths.push_back(std::min(text.find('\n', start), text.size()) - start);
	}

	/// Compilers put the end of a block up to one column past the end of its line.
	bool Has(std::int32_t line, std::int32_t column) const
	{
		const auto index = static_cast<std::size_t>(line);
		return index < lengths.size() && static_cast<std::size_t>(column) <= lengths[index] + 1;
	}

private:
	std::vector<std::size_t> lengths;
};

/// Finds the sources of a map. Throws if one of them, or the script, has changed since the map was made.
void AttachSources(SourceMap& map, std::string_view script, const OwnFileReader& reader)
{
	const auto changed = [](const SourceMap::Source& source) {
		return Error("{} has changed since it was compiled", source.name);
	};
	// A map has no digest of its script, nor always the text of a source. But after almost any edit, some segment lies
	// past the end of its line.
	std::vector<std::optional<LineLengths>> sourceLines(map.sources.size());
	for (std::size_t i = 0; i < map.sources.size(); ++i)
	{
		SourceMap::Source& source = map.sources[i];
		source.onDisk = reader.Locate(source.name);
		const std::optional<std::string> now = reader.Read(source.name);
		if (now && source.text && *now != *source.text)
			throw changed(source);
		if (now && !source.text)
			sourceLines[i].emplace(source.text.emplace(*now));
	}
	const LineLengths scriptLines(script);
	for (const SourceMap::Segment& segment : map.segments)
	{
		if (!scriptLines.Has(segment.line, segment.column))
			throw Error("it was made for another version of the script");
		if (segment.source == SourceMap::Segment::NoSource)
			continue;
		const auto index = static_cast<std::size_t>(segment.source);
		if (const auto& lines = sourceLines[index]; lines && !lines->Has(segment.sourceLine, segment.sourceColumn))
			throw changed(map.sources[index]);
	}
}

} // namespace

std::shared_ptr<const SourceMap> ModSourceMaps::Find(const std::string& script)
{
	const std::scoped_lock lock(mutex);
	const auto [found, isNew] = entries.try_emplace(script);
	Entry& entry = found->second;
	if (!isNew && entry.sinceCheck.Seconds() < MapRecheckSeconds)
		return entry.map;
	const auto hasChanged = [](const auto& file) { return GetChangeTime(file.first) != file.second; };
	if (isNew || std::ranges::any_of(entry.times, hasChanged))
		Load(script, entry);
	entry.sinceCheck = {};
	return entry.map;
}

void ModSourceMaps::Follow(SourcePosition& where)
{
	if (where.line == 0 || where.original || !where.file.ends_with(".js"))
		return;
	if (const std::shared_ptr<const SourceMap> map = Find(where.file))
		if (std::optional<SourcePosition> original = map->FindOriginal(where.line, where.column))
			where.original = std::make_shared<SourcePosition>(std::move(*original));
}

const Mod* ModSourceMaps::FindModOf(const std::string& script) const
{
	const Mod* owner = files.FindOwner(script);
	if (!files.GetChanges().contains(script))
		return owner;
	// A reloaded script may be newer than the tree's list of files.
	ChangeTimes unused;
	for (auto mod = files.GetMods().rbegin(); mod != files.GetMods().rend() && &*mod != owner; ++mod)
		if (!OwnFileReader{&*mod, unused}.Locate(script).empty())
			return &*mod;
	return owner;
}

void ModSourceMaps::Load(const std::string& script, Entry& entry) const
{
	entry.times.clear();
	const OwnFileReader reader{FindModOf(script), entry.times};
	SourcePosition where{script};
	try
	{
		const std::string text = files.TryRead(script).value_or("");
		const std::optional<SourceMapLink> link = SourceMapLink::Find(text);
		where.line = link ? link->line : 0;
		const bool isInline = link && link->IsInline();
		const std::string path = isInline ? script : link ? link->Resolve(script) : script + ".map";
		// A mod need not ship its maps, so a missing one is no fault.
		const std::optional<std::string> json = isInline ? link->Decode() : reader.Read(path);
		if (!json)
			return entry.map.reset();
		if (!isInline && reader.Read(script) != text)
		{
			// The map on disk goes with the script on disk. One that was read before the change still fits.
			if (entry.map)
				return;
			throw Error("the script on disk is not the one that runs");
		}
		SourceMap map = SourceMap::Parse(*json, path);
		AttachSources(map, text, reader);
		entry.map = std::make_shared<SourceMap>(std::move(map));
		entry.warning.clear();
	}
	catch (const Error& error)
	{
		entry.map.reset();
		const Diagnostic& cause = error.GetDiagnostic();
		const std::string warning =
			fmt::format("the source map is not used, so places are the script's own: {}{}; compile the script again",
				cause.where.file.empty() ? "" : cause.where.ToString() + ": ", cause.message);
		if (std::exchange(entry.warning, warning) != warning)
			log.Warn(where, warning);
	}
}

} // namespace maniple
