#include "game/storage/ForeignFiles.h"

#include "files/Disk.h"
#include "game/maps/MapSetup.h"
#include "game/storage/FileFormat.h"
#include "game/storage/SaveFile.h"

namespace maniple
{
namespace
{

/// Null for a file of Maniple's own, or of no known kind.
const ForeignFormat* FindForeignFormat(
	const std::filesystem::path& path, std::string_view bytes, const NativeCatalog& natives)
{
	if (!bytes.starts_with(SaveFormat.magic) && !bytes.starts_with(ReplayFormat.magic))
		for (const ForeignFormat& format : natives.extensions.List<ForeignFormat>())
			if (format.recognises(path, bytes))
				return &format;
	return nullptr;
}

bool CanFind(const ModFinder& finder, const std::string& name)
{
	const std::vector<Mod> installed = finder.List();
	return std::ranges::count(installed, name, &Mod::name) > 0;
}

/// Errors and warnings name the first line, which is taken to hold the mods and the map.
FileSystem OpenImportedMods(const MatchStart& start, const ReplayImport& imported, const NativeCatalog& natives,
	const ModFinder& finder, const std::vector<std::string>& overrides, const Log& log)
{
	const SourcePosition where{imported.file, 1};
	std::vector<ModReference> wanted = start.mods;
	std::erase_if(wanted, [&](const ModReference& mod) {
		return std::ranges::count(imported.optionalMods, mod.name) > 0 && !CanFind(finder, mod.name);
	});
	try
	{
		FileSystem files = OpenReferencedMods(finder, wanted, overrides, imported.file, log);
		imported.checkMods(files);
		FindMapFile(natives, files, std::string(start.attributes.at("map").as_string()));
		for (const ModReference& recorded : wanted)
			if (const auto found = std::ranges::find(files.GetMods(), recorded.name, &Mod::name);
				found != files.GetMods().end() && found->version != recorded.version)
				log.Warn(where,
					fmt::format("this was recorded with version {} of the mod {}, and is played with {}",
						recorded.version, recorded.name, found->version));
		return files;
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		if (diagnostic.where.file.empty() || diagnostic.where.file == imported.file)
			diagnostic.where = where;
		throw Error(std::move(diagnostic));
	}
}

} // namespace

std::filesystem::path FindReplayFile(const std::filesystem::path& path, const NativeCatalog& natives)
{
	std::error_code ignored;
	for (const ForeignFormat& format : natives.extensions.List<ForeignFormat>())
		if (!format.nameInFolder.empty() && std::filesystem::is_regular_file(path / format.nameInFolder, ignored))
			return path / format.nameInFolder;
	return path;
}

Snapshot OpenSave(const std::filesystem::path& path, const NativeCatalog& natives)
{
	const std::filesystem::path file = FindReplayFile(path, natives);
	const std::string bytes = ReadFile(file);
	if (const ForeignFormat* format = FindForeignFormat(file, bytes, natives))
		throw Error({file.string()}, "{}", format->refusal);
	return DecodeSaveFile(bytes, file);
}

OpenedReplay OpenReplay(const std::filesystem::path& path, const NativeCatalog& natives, const ModFinder& finder,
	const std::vector<std::string>& overrides, const Log& log)
{
	const std::filesystem::path file = FindReplayFile(path, natives);
	const std::string bytes = ReadFile(file);
	const ForeignFormat* format = FindForeignFormat(file, bytes, natives);
	if (format && !format->readReplay)
		throw Error({file.string()}, "{}", format->refusal);
	Replay replay = format ? format->readReplay(bytes, file.string()) : DecodeReplayFile(bytes, file);
	const std::optional<ReplayImport>& imported = replay.imported;
	FileSystem files = imported ? OpenImportedMods(replay.start, *imported, natives, finder, overrides, log)
								: OpenReferencedMods(finder, replay.start.mods, overrides, file, log);
	if (imported)
		log.Note(imported->notice);
	return {std::move(replay), std::move(files)};
}

} // namespace maniple
