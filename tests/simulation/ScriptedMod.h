#pragma once

#include "components/Catalog.h"
#include "core/Text.h"
#include "files/Disk.h"
#include "simulation/World.h"
#include "support/Assertions.h"
#include "support/Engine.h"

#include <boost/algorithm/string/replace.hpp>
#include <cxxtest/TestSuite.h>

namespace maniple::test
{

/// A mod in memory, made of the files under scripts/, and a world that runs it.
class ScriptedMod
{
public:
	ScriptedMod() { files["globalscripts/Say.js"] = ReadShared("Say"); }

	/// Adds each script of a folder as a component file, with an interface of the same name.
	ScriptedMod& Components(const std::string& folder)
	{
		for (const auto& entry : std::filesystem::directory_iterator(MANIPLE_TESTS "/simulation/scripts/" + folder))
			Component(entry.path().stem().string(), ReadFile(entry.path()));
		return *this;
	}

	ScriptedMod& Component(const std::string& name, const std::string& text)
	{
		File("simulation/components/interfaces/" + name + ".js",
			boost::replace_all_copy(ReadShared("Interface"), "Name", name));
		return File("simulation/components/" + name + ".js", text);
	}

	ScriptedMod& EmptyComponent(const std::string& name)
	{
		return Component(name, boost::replace_all_copy(ReadShared("Empty"), "Empty", name));
	}

	ScriptedMod& MessageType(const std::string& name)
	{
		return File("simulation/components/interfaces/" + name + ".js",
			boost::replace_all_copy(ReadShared("MessageType"), "Name", name));
	}

	/// A system component `Main` that evaluates one expression, on line 2 of its file, in the first tick.
	ScriptedMod& FirstTick(const std::string& expression)
	{
		return Component(
			"Main", boost::replace_first_copy(ReadShared("Main-first-tick"), "() => {}", "() => " + expression));
	}

	/// `content` starts on line 2.
	ScriptedMod& Template(const std::string& name, const std::string& content, const std::string& parent = {})
	{
		return File(fmt::format("{}{}.xml", TemplateFolder, name),
			fmt::format("<Entity{}>\n{}\n</Entity>\n", parent.empty() ? "" : " parent=" + Quote(parent), content));
	}

	ScriptedMod& File(const std::string& path, const std::string& text)
	{
		files[path] = text;
		return *this;
	}

	ScriptedMod& Remove(const std::string& path)
	{
		files.erase(path);
		return *this;
	}

	/// Runs the scripts in a new world, and starts it.
	World& Start(const json::object& attributes = {})
	{
		printed.clear();
		world = std::make_unique<World>(setup, MakeData());
		world->Start(attributes);
		return *world;
	}

	/// Replaces the world by one with its state and the present files.
	World& Reload()
	{
		world = World::Load(setup, MakeData(), world->GetComponentManager().Save(), true);
		return *world;
	}

	/// What the scripts print in some ticks of a new world. With `reloads`, it is saved and loaded before each, which
	/// must not change its hash.
	std::string Run(int ticks = 1, bool reloads = false)
	{
		Start();
		for (int tick = 0; tick < ticks; ++tick)
		{
			if (reloads)
			{
				const Digest before = world->GetComponentManager().Hash().hash;
				TS_ASSERT(Reload().GetComponentManager().Hash().hash == before);
			}
			world->Step();
		}
		return printed;
	}

	/// The whole message of the error that ends some ticks of a new world; empty if there is none.
	std::string Failure(int ticks = 1)
	{
		try
		{
			Run(ticks);
		}
		catch (const Error& error)
		{
			return error.GetDiagnostic().ToString();
		}
		return {};
	}

	static std::string ReadScript(const std::string& name)
	{
		return ReadFile(MANIPLE_TESTS "/simulation/scripts/" + name + ".js");
	}

	/// One of the scripts that the end-to-end tests use too.
	static std::string ReadShared(const std::string& name)
	{
		return ReadFile(MANIPLE_TESTS "/e2e/scripts/harness/" + name + ".js");
	}

	std::string printed;
	std::string reported;
	const NativeCatalog natives = MakeCatalog();
	WorldSetup setup{SharedEngine(), natives,
		Log([this](const Diagnostic& each) { reported += each.ToString() + "\n"; },
			[this](std::string_view text) { printed += text; })};

private:
	std::shared_ptr<GameData> MakeData() const
	{
		return std::make_shared<GameData>(FileSystem({}).With(files), setup.log);
	}

	FileChanges files;
	std::unique_ptr<World> world;
};

} // namespace maniple::test
