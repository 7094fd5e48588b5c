// maniple_fuzz --target=NAME --scratch=FOLDER [--seeds=FOLDER] [--explain=1] [LIBFUZZER OPTION]... [CORPUS | INPUT]...

#include "Targets.h"
#include "components/Catalog.h"
#include "modules/mass/Module.h"
#include "modules/zeroad/Module.h"

namespace maniple::fuzz
{
namespace
{

std::map<std::string, std::string> flags;
Target chosen;

} // namespace

bool IsExplaining()
{
	return flags.contains("explain");
}

const std::filesystem::path& GetScratchFolder()
{
	static const std::filesystem::path folder = flags["scratch"];
	return folder;
}

std::filesystem::path PathOfFixture(std::string_view name)
{
	return std::filesystem::path(MANIPLE_FIXTURES) / name;
}

const SessionContext& GetContext()
{
	static ScriptEngine engine({.timeLimit = 1});
	static const NativeCatalog natives = MakeCatalog({&DescribeZeroAdModule, &DescribeMassModule});
	static const ModFinder finder(PathOfFixture(""));
	static UserFiles userFiles({}, GetScratchFolder() / "user");
	static const SessionContext context{
		{.engine = engine, .natives = natives, .log = IsExplaining() ? Log::Console() : Log()}, finder, userFiles};
	return context;
}

const FileSystem& GetGame()
{
	static const FileSystem files = FileSystem(GetContext().finder.Resolve({"skirmish"})).Frozen();
	return files;
}

json::object MakeAttributes()
{
	return {{"settings", {{"Seed", 1}}}};
}

std::vector<std::string_view> SplitParts(std::string_view input)
{
	std::vector<std::string_view> parts;
	for (ByteReader in(input); in.Rest().size() >= sizeof(std::uint16_t);)
	{
		const std::size_t size = in.Get<std::uint16_t>();
		parts.push_back(in.GetBytes(std::min(size, in.Rest().size())));
	}
	return parts;
}

std::string JoinParts(const std::vector<std::string>& parts)
{
	ByteWriter out;
	for (const std::string& part : parts)
	{
		out.Put(static_cast<std::uint16_t>(part.size()));
		out.PutBytes(part);
	}
	return std::string(out.View());
}

} // namespace maniple::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
	using namespace maniple;
	using namespace maniple::fuzz;
	// libFuzzer leaves options with two dashes alone.
	for (const std::string word : std::span(*arguments, static_cast<std::size_t>(*count)))
		if (const std::size_t equals = word.find('='); word.starts_with("--") && equals != std::string::npos)
			flags[word.substr(2, equals - 2)] = word.substr(equals + 1);
	std::string names;
	for (const std::vector<Target>& list :
		{ListCallTargets(), ListModTargets(), ListPacketTargets(), ListStateTargets()})
		for (const Target& target : list)
		{
			names += fmt::format("{}\n", target.name);
			chosen = target.name == flags["target"] ? target : chosen;
		}
	if (!chosen.run || flags["scratch"].empty())
	{
		fmt::print("{}", names);
		std::exit(2);
	}
	GetGame();
	if (!flags["seeds"].empty())
		for (const std::string& seed : chosen.makeSeeds())
			OutputFile(std::filesystem::path(flags["seeds"]) / Digest::Of(seed).ToHex()).Write(seed);
	return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
	try
	{
		maniple::fuzz::chosen.run({reinterpret_cast<const char*>(data), size});
	}
	catch (const maniple::Error& refusal)
	{
		if (maniple::fuzz::IsExplaining())
			fmt::print(stderr, "{}\n", refusal.what());
	}
	return 0;
}
