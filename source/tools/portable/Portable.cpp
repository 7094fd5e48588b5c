#include "tools/portable/Portable.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "core/SystemLibraries.h"
#include "core/Text.h"
#include "files/FileNames.h"
#include "files/FileSystem.h"
#include "files/Json.h"
#include "files/ModPacker.h"
#include "game/content/GameOfMods.h"
#include "tools/portable/Runtime.h"

#include <algorithm>
#include <array>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

constexpr std::array IconFiles{"icon.png", "icon.svg"};

/// Joins the runs of ASCII letters, digits and `others` with dashes.
std::string JoinPlainRuns(std::string_view text, std::string_view others)
{
	std::string plain(text);
	const auto isOdd = [&](char letter) {
		return !(letter >= 'a' && letter <= 'z') && !(letter >= 'A' && letter <= 'Z') &&
			!(letter >= '0' && letter <= '9') && others.find(letter) == std::string_view::npos;
	};
	std::ranges::replace_if(plain, isOdd, ' ');
	return Join(SplitWords(plain), "-");
}

/// The string under `key` in one of a mod's JSON files; empty if there is none.
std::string ReadModText(const FileSystem& files, const std::string& path, std::string_view key)
{
	const json::value root =
		ParseJson(files.TryRead(path).value_or("{}"), {(files.GetMods().back().path / path).string()});
	const json::value* value = root.is_object() ? root.get_object().if_contains(key) : nullptr;
	return value && value->is_string() ? std::string(Trim(value->get_string())) : "";
}

/// A string from gui/game.json, or else one from mod.json.
std::string DescribeGame(const FileSystem& files, std::string_view menuKey, std::string_view manifestKey)
{
	const std::string text = ReadModText(files, std::string(GameDescriptionFile), menuKey);
	return text.empty() ? ReadModText(files, "mod.json", manifestKey) : text;
}

/// Whether the mod was found by its name among the files of another installed program.
bool IsOfAnotherProgram(const Mod& mod, const fs::path& dataFolder)
{
	const auto liesIn = [&](const fs::path& folder) {
		std::error_code missing;
		const fs::path real = fs::canonical(folder, missing);
		return !missing && std::ranges::mismatch(real, mod.path).in1 == real.end();
	};
	// In a game's build folder, the bundled mods are links, so compare what the paths lead to.
	std::error_code missing;
	const bool isBundled = fs::equivalent(dataFolder / "mods" / mod.path.filename(), mod.path, missing);
	if (mod.location == mod.path.string() || isBundled || liesIn(platform::UserDataFolder() / GetProduct().name))
		return false;
	return std::ranges::any_of(platform::SystemDataFolders(),
		[&](const fs::path& folder) { return liesIn(folder) && !liesIn(folder / GetProduct().name); });
}

/// The name of a mod's zip, by which the mods that depend on it find it again.
std::string ChooseZipName(const Mod& mod, const std::vector<Mod>& mods)
{
	// A dependency may name a mod's folder or zip instead of the mod.
	for (const Mod& other : mods)
		for (const Dependency& dependency : other.dependencies)
			if (mod.path.filename() == dependency.name || mod.path.stem() == dependency.name)
				if (std::ranges::count(mods, dependency.name, &Mod::name) == 0)
					return dependency.name;
	std::string name = mod.name;
	std::ranges::replace(name, '/', '_');
	return IsIgnoredPath(name + ".zip") ? "_" + JoinPlainRuns(name, "") : name;
}

/// Returns the names of the mods that a player must have installed.
std::vector<std::string> AddGame(PortableArchive& archive, const PortableContents& contents, const Log& log)
{
	std::vector<std::string> foreign;
	for (const Mod& mod : contents.mods)
		if (!IsOfAnotherProgram(mod, contents.dataFolder))
		{
			archive.files.AddBytes(
				fmt::format("data/mods/{}.zip", ChooseZipName(mod, contents.mods)), PackMod(mod).zip);
			archive.mods.push_back(mod.name);
		}
		else if (&mod == &contents.mods.back())
			throw Error({mod.path.string()}, "{} belongs to another program; pack a mod of your own that depends on it",
				mod.name);
		else
		{
			log.Warn({mod.path.string()},
				fmt::format("{} belongs to another program, so it is left out, and players must install it", mod.name));
			foreign.push_back(mod.name);
		}
	return foreign;
}

void AddGameIcon(TarArchive& archive, const FileSystem& files, const Log& log)
{
	for (const std::string file : IconFiles)
		if (std::optional<std::string> icon = files.TryRead("art/" + file))
			return archive.AddBytes("data/" + file, std::move(*icon));
	log.Warn(
		{files.GetMods().back().path.string()}, "the game has no icon of its own; add art/icon.png or art/icon.svg");
}

void AddEngineData(TarArchive& archive, const PortableContents& contents)
{
	const bool hasIcon =
		std::ranges::any_of(IconFiles, [&](const std::string& file) { return archive.Has("data/" + file); });
	for (const fs::directory_entry& entry : fs::directory_iterator(contents.dataFolder))
	{
		const std::string name = entry.path().filename().string();
		const bool isReplaced = name == "mods" ? !contents.mods.empty() : hasIcon && name.starts_with("icon.");
		if (!isReplaced && !IsIgnoredPath(name))
			archive.AddTree("data/" + name, entry.path());
	}
}

std::string WriteReadMe(const Product& product, const std::string& glibc, const std::vector<std::string>& foreign)
{
	return fmt::format(R"({title} {version}
{summary}

    ./{name}                  plays
    ./{name} --add-to-menu    puts it in your desktop's menu of applications
    ./{name} --help           lists its commands

It needs {platform} with glibc {glibc} or later{more}. The folder can lie anywhere.
Its window needs a driver for OpenGL 3.3, such as Mesa.
Your saves are in ~/.local/share/{name}, and your options in ~/.config/{name}.
If a library of your system keeps it from starting, try: MANIPLE_LIBRARIES=bundled ./{name}

licences/ has the licences of the engine, the libraries and the fonts.
)",
		fmt::arg("title", product.title), fmt::arg("version", product.version), fmt::arg("summary", product.summary),
		fmt::arg("name", product.name), fmt::arg("platform", platform::PlatformName()), fmt::arg("glibc", glibc),
		fmt::arg("more", foreign.empty() ? "" : ", and " + Join(foreign, " and ") + " installed"));
}

std::string NameCommand(const PortableContents& contents)
{
	const Mod& game = contents.mods.back();
	if (std::ranges::any_of(game.name, [](unsigned char letter) { return letter == '/' || letter < ' '; }))
		throw Error({(game.path / "mod.json").string()},
			R"(the menu could not find a game whose "name" has a slash or a control character; change it)");
	std::string name = contents.name.empty() ? ToCommandName(game.name) : contents.name;
	// The engine's name would mix the game's saves with those of an installed engine. The other names are
	// folders of the archive.
	constexpr std::array<std::string_view, 6> Taken{"", "maniple", "data", "licences", "runtime", "system"};
	if (std::ranges::count(Taken, name) > 0 || name.ends_with("-window"))
		throw Error({game.path.string()}, "the game's command cannot be named {}; give it another name with --name",
			Quote(name.empty() ? game.name : name));
	return name;
}

void AddExtras(TarArchive& archive, const std::vector<fs::path>& extras)
{
	for (const fs::path& extra : extras)
	{
		const fs::path whole = (fs::absolute(extra) / "").lexically_normal().parent_path();
		const std::string name = whole.filename().string();
		if (name.empty() || archive.Has(name))
			throw Error({extra.string()}, "the archive already has a {}; rename this", Quote(name));
		archive.AddTree(name, extra);
	}
}

} // namespace

std::string ToCommandName(std::string_view text)
{
	return JoinPlainRuns(text, "_+");
}

PortableArchive GatherPortableArchive(const PortableContents& contents, const Log& log)
{
	PortableArchive archive;
	Product product = GetProduct();
	std::string name;
	std::string title;
	std::string summary;
	std::vector<std::string> foreign;
	if (!contents.mods.empty())
	{
		const Mod& game = contents.mods.back();
		const FileSystem ownFiles({game});
		name = NameCommand(contents);
		title = DescribeGame(ownFiles, "label", "label");
		summary = DescribeGame(ownFiles, "about", "description");
		product = {name, title.empty() ? game.name : title, game.version, summary, game.name};
		foreign = AddGame(archive, contents, log);
		AddGameIcon(archive.files, ownFiles, log);
	}
	archive.name = product.name;
	archive.version = product.version;
	archive.folder = JoinPlainRuns(fmt::format("{} {}", product.name, product.version), "_+.");
	archive.glibc = AddRuntime(archive.files, archive.name, log);
	AddEngineData(archive.files, contents);
	archive.files.AddBytes(std::string(ProductFile), FormatProduct(product));
	archive.files.AddBytes("README.txt", WriteReadMe(product, archive.glibc, foreign));
	AddExtras(archive.files, contents.extras);
	return archive;
}

} // namespace maniple
