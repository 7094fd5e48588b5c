// What a mod brings: its archive, its manifest, maps and templates.

#include "Targets.h"
#include "game/maps/MapSetup.h"

namespace maniple::fuzz
{
namespace
{

void ReadWholeMod(const std::filesystem::path& path)
{
	Mod mod = ReadManifest(path);
	for (const Dependency& dependency : mod.dependencies)
		dependency.Accepts(mod.version);
	mod.sources = OpenSources(path);
	const FileSystem files = FileSystem({mod}).Frozen();
	ListModReferences(files);
	for (const std::string& file : files.List("", "", true))
		files.Read(file);
}

void ReadArchive(std::string_view input)
{
	OutputFile(GetScratchFolder() / "mod.zip").Write(input);
	ReadWholeMod(GetScratchFolder() / "mod.zip");
}

void ReadManifestFile(std::string_view input)
{
	std::filesystem::create_directory(GetScratchFolder() / "mod");
	OutputFile(GetScratchFolder() / "mod/mod.json").Write(input);
	ReadWholeMod(GetScratchFolder() / "mod");
}

void PlayMap(const FileSystem& files, const std::string& path)
{
	// The ground of a large map takes seconds to work out, and runs the same code.
	constexpr std::int32_t LargestPlayed = 16;
	if (ReadMap(GetContext().setup.natives, files, path, {}).land.tiles > LargestPlayed)
		return;
	json::object attributes = MakeAttributes();
	attributes["map"] = path;
	Match match(GetContext().setup, files, attributes);
	match.Step({});
	match.Step({});
	match.TakeSnapshot();
}

void PlayTextMap(std::string_view input)
{
	PlayMap(GetGame().With({{"maps/a.map", std::string(input)}}), "maps/a.map");
}

void PlayScenario(std::string_view input)
{
	const bool isTerrain = input.starts_with("PSMP");
	PlayMap(GetGame().With({{"maps/a.xml", std::string(isTerrain ? "<Scenario/>" : input)},
				{"maps/a.pmp", isTerrain ? std::optional(std::string(input)) : std::nullopt}}),
		"maps/a.xml");
}

std::vector<std::string> MakeScenarios()
{
	ByteWriter terrain;
	terrain.PutBytes("PSMP");
	for (const std::uint32_t word : {7, 0, 1})
		terrain.Put(word);
	terrain.PutBytes(std::string(17 * 17 * 2, '\1'));
	for (const std::uint32_t word : {1, 4})
		terrain.Put(word);
	terrain.PutBytes("moss" + std::string(16 * 16 * 8, '\0'));
	return {std::string(terrain.View()), R"(<Scenario version="7"><Terrain patches="1" texture="moss" height="300"/>
<Environment><Water><WaterBody><Height>1.5</Height></WaterBody></Water></Environment>
<ScriptSettings><![CDATA[{"PlayerData": [null, {"Name": "One"}], "TriggerScripts": []}]]></ScriptSettings>
<Entities><Entity uid="150"><Template>keep</Template><Player>1</Player><Position x="20" z="3e1"/><Orientation y="0.5"/>
<Obstruction group="150" group2="3"/><Actor seed="7"/><Garrison><Inside uid="9"/></Garrison></Entity></Entities></Scenario>)"};
}

/// Each part between zero bytes is a template: a, b, c and so on. The game's units are built from the first.
void BuildTemplates(std::string_view input)
{
	FileChanges changes;
	for (char name = 'a'; name <= 'e' && !input.empty(); ++name)
	{
		const std::string_view text = input.substr(0, input.find('\0'));
		changes[fmt::format("{}{}.xml", TemplateFolder, name)] = text;
		input.remove_prefix(std::min(text.size() + 1, input.size()));
	}
	changes["maps/a.map"] = "maniple map 1\nsize 12\nentity a 1 20 20\nentity a 2 24 20 1\n";
	const FileSystem files = GetGame().With(changes);
	TemplateLibrary library(files, {});
	const ParamNode& root = library.Resolve("a");
	root.ToJson();
	static World judge(GetContext().setup, std::make_shared<GameData>(GetGame(), Log()));
	if (judge.GetComponentManager().GetTemplates().Validate(root).empty())
		PlayMap(files, "maps/a.map");
}

std::vector<std::string> MakeTemplates()
{
	using namespace std::string_literals;
	std::vector<std::string> seeds{
		"<Entity parent='b|c'><Vision><Range op='mul_round'>1.5</Range></Vision><Ear disable=''/></Entity>\0"
		"<Entity filtered=''><Vision merge=''/><Position replace=''/><Tag><Words datatype='tokens'>-x z</Words></Tag></Entity>\0"
		"<?xml version='1.0'?><Entity parent='walker'><Tag><Words datatype='tokens'>x y</Words></Tag></Entity>"s};
	for (const std::string& path : GetGame().List(TemplateFolder, ".xml", true))
		seeds.push_back(GetGame().Read(path));
	return seeds;
}

} // namespace

std::vector<Target> ListModTargets()
{
	using Seeds = std::vector<std::string>;
	// The script that runs the targets makes the first archives.
	return {{"archive", &ReadArchive, [] { return Seeds(); }},
		{"manifest", &ReadManifestFile,
			[] {
				return Seeds{"\xEF\xBB\xBF{\"name\": \"a\", /* b */ \"version\": \"1.2\", // c\r\n\"tickMs\": 16,"
							 "\"dependencies\": [\"core>=0.1\"], \"defaultMap\": \"a\"}",
					std::string("\xFF\xFE{\0}\0", 6)};
			}},
		{"map", &PlayTextMap, [] { return Seeds{GetGame().Read("maps/scenarios/pond.map")}; }},
		{"scenario", &PlayScenario, &MakeScenarios}, {"template", &BuildTemplates, &MakeTemplates}};
}

} // namespace maniple::fuzz
