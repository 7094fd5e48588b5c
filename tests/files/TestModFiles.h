#pragma once

#include "files/Disk.h"
#include "files/FileSystem.h"
#include "files/FolderWatcher.h"
#include "files/ModPacker.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <boost/endian/conversion.hpp>
#include <sys/stat.h>

class TestModFiles : public CxxTest::TestSuite
{
	using Disk = maniple::test::DiskFixture;
	using Paths = std::vector<std::string>;

	static maniple::Mod Open(const std::filesystem::path& path)
	{
		maniple::Mod mod = maniple::ReadManifest(path);
		mod.sources = maniple::OpenSources(path);
		return mod;
	}

	/// Writes a mod with these files, and an empty mod.json unless they have one.
	static maniple::Mod Make(const Disk& disk, const std::string& name, Disk::Files files)
	{
		files.emplace("mod.json", "{}");
		return Open(disk.Write(name, files));
	}

	static std::string Zip(const Disk::Files& files)
	{
		const Disk disk;
		return maniple::PackMod({.path = disk.Write("packed", files)}).zip;
	}

	static Paths ListRules(const maniple::Mod& mod) { return maniple::FileSystem({mod}).List("simulation/", "", true); }

public:
	void test_a_later_mod_replaces_and_hides_files_and_folders()
	{
		const Disk disk;
		const maniple::FileSystem files(
			{Make(disk, "base", {{"d/a", "1"}, {"d/b", "1"}, {"d/c/d", "1"}, {"d/c0", "1"}}),
				Make(disk, "top", {{"d/a", "2"}, {"d/b.DELETED", ""}, {"d/c.DELETED", ""}})});
		TS_ASSERT_EQUALS(files.List("d/", "", true), (Paths{"d/a", "d/c0"}));
		TS_ASSERT_EQUALS(files.Read("d/a"), "2");
		ASSERT_ERROR_CONTAINS(files.Read("d/b"), "no loaded mod has the file d/b");
	}

	void test_hidden_files_and_backups_are_ignored()
	{
		const Disk disk;
		const Disk::Files files{{"simulation/a.js", ""}, {"simulation/a.js~", ""}, {"simulation/.git/b.js", ""},
			{"simulation/#a.js#", ""}, {"simulation/Thumbs.db", ""}};
		TS_ASSERT_EQUALS(ListRules(Make(disk, "m", files)), Paths{"simulation/a.js"});
	}

	void test_links_inside_a_mod_are_followed_and_loops_and_pipes_are_ignored()
	{
		const Disk disk;
		const maniple::Mod mod = Make(disk, "m", {{"kept/a.json", "5"}, {"simulation/data/b.json", "6"}});
		for (const auto& [name, target] : Disk::Files{{"a.json", "../../kept/a.json"}, {"up", ".."}, {"self", "self"}})
			std::filesystem::create_symlink(target, mod.path / "simulation/data" / name);
		TS_ASSERT_EQUALS(mkfifo((mod.path / "simulation/data/pipe.json").c_str(), 0600), 0);
		TS_ASSERT_EQUALS(ListRules(mod), (Paths{"simulation/data/a.json", "simulation/data/b.json"}));
		TS_ASSERT_EQUALS(maniple::FileSystem({mod}).Read("simulation/data/a.json"), "5");
	}

	void test_a_link_that_leads_out_of_a_mod_is_an_error()
	{
		const Disk::Files links{{"simulation/a.js", "a.js"}, {"simulation/a.json", "a.json"}, {"simulation/all", ""},
			{"mod.json", "a.json"}, {"more.zip", "a.zip"}};
		for (const auto& link : links)
		{
			const Disk disk;
			disk.Write("outside", {{"a.js", ""}, {"a.json", "{}"}, {"a.zip", Zip({{"a.js", ""}})}});
			const std::filesystem::path folder = disk.Write("m", {{"mod.json", "{}"}, {"simulation/b.js", ""}});
			std::filesystem::remove(folder / link.first);
			std::filesystem::create_symlink(disk.root / "outside" / link.second, folder / link.first);
			ASSERT_ERROR_CONTAINS(maniple::FileSystem({Open(folder)}).Frozen(), "this link leads out of the mod");
			ASSERT_ERROR_CONTAINS(maniple::FileSystem({Open(folder)}).Frozen(), link.first);
		}
	}

	void test_links_that_multiply_a_tree_are_refused()
	{
		const Disk disk;
		const maniple::Mod mod = Make(disk, "m", {});
		for (int level = 0; level < 40; ++level)
		{
			const std::filesystem::path folder = mod.path / "art" / std::to_string(level);
			std::filesystem::create_directories(folder);
			for (const char* name : {"a", "b"})
				std::filesystem::create_directory_symlink("../" + std::to_string(level + 1), folder / name);
		}
		ASSERT_ERROR_CONTAINS(ListRules(mod), "more than 1000 links");
	}

	void test_a_file_that_is_too_large_for_its_kind_is_refused()
	{
		const auto read = [](const std::string& path, std::uintmax_t size) {
			const Disk disk;
			const maniple::Mod mod = Make(disk, "m", {{path, ""}});
			std::filesystem::resize_file(mod.path / path, size);
			return maniple::FileSystem({mod}).Read(path);
		};
		ASSERT_ERROR_CONTAINS(
			read("simulation/a.js", (64 << 20) + 1), "simulation/a.js: error: this file is larger than 64 MiB");
		ASSERT_ERROR_CONTAINS(read("maps/a.map", (64 << 20) + 1), "maps/a.map: error: this file is larger than 64 MiB");
		ASSERT_ERROR_CONTAINS(read("simulation/templates/a.xml", (256 << 10) + 1),
			"simulation/templates/a.xml: error: this template is larger than 256 KiB");
	}

	void test_rule_files_that_are_too_large_together_are_refused()
	{
		const Disk disk;
		for (const std::string name : {"a", "b", "c", "d", "e"})
			std::filesystem::resize_file(disk.Write("m/simulation", {{name, ""}}) / name, 60 << 20);
		ASSERT_ERROR_CONTAINS(ListRules(Make(disk, "m", {})), "more than 256 MiB");
	}

	void test_an_archive_that_states_a_huge_size_or_too_small_a_one_is_refused()
	{
		const auto read = [](std::uint32_t stated) {
			std::string zip = Zip({{"mod.json", "{}"}, {"simulation/a.js", std::string(100000, ' ')}});
			// The size is in the file's own header, and in the archive's directory.
			for (const std::size_t at : {zip.rfind("PK\3\4") + 22, zip.rfind("PK\1\2") + 24})
				boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&zip[at]), stated);
			const Disk disk;
			return maniple::FileSystem({Open(disk.Write("", {{"m.zip", zip}}) / "m.zip")}).Read("simulation/a.js");
		};
		ASSERT_ERROR_CONTAINS(read(0xFFFF'0000), "m.zip/simulation/a.js: error: this file is larger than 64 MiB");
		ASSERT_ERROR_CONTAINS(read(10), "m.zip/simulation/a.js: error: this file unpacks to more than the 10 bytes");
	}

	void test_a_frozen_tree_keeps_its_text_and_finds_the_edits()
	{
		const Disk disk;
		const maniple::Mod mod = Make(disk, "m", {{"simulation/a.js", "1"}, {"simulation/b.js", "1"}});
		const maniple::FileSystem files = maniple::FileSystem({mod}).Frozen();
		disk.Write("m", {{"simulation/a.js", "2"}, {"art/c.png", "2"}});
		std::filesystem::remove(mod.path / "simulation/b.js");

		TS_ASSERT_EQUALS(files.Read("simulation/a.js"), "1");
		const maniple::FileChanges changes = files.FindChangesOnDisk();
		TS_ASSERT(changes == (maniple::FileChanges{{"simulation/a.js", "2"}, {"simulation/b.js", std::nullopt}}));
		TS_ASSERT_EQUALS(files.With(changes).List("simulation/", ".js", false), Paths{"simulation/a.js"});
	}

	void test_a_file_that_would_not_be_loaded_because_of_letter_case_is_refused()
	{
		for (const auto& names : Disk::Files{{"Simulation/Components/Big.js", "simulation/components/Big.js"},
				 {"simulation/components/Big.JS", "simulation/components/Big.js"},
				 {"simulation/templates/Units/Big.XML", "simulation/templates/Units/Big.xml"},
				 {"Maps/a.map", "maps/a.map"}})
		{
			const Disk disk;
			TS_ASSERT_EQUALS(maniple::test::ThrownMessage([&] {
				ListRules(Make(disk, "m", {{names.first, ""}}));
			}),
				(disk.root / "m" / names.first).string() +
					": error: this file would never be loaded, because letter case matters; rename it to " +
					names.second);
		}
	}

	void test_a_file_that_misses_the_one_it_should_replace_is_refused()
	{
		const Disk disk;
		const std::vector<maniple::Mod> mods{Make(disk, "base", {{"simulation/templates/archer.xml", ""}}),
			Make(disk, "m", {{"simulation/templates/Archer.xml", ""}})};
		ASSERT_ERROR_CONTAINS(maniple::FileSystem(mods),
			"m/simulation/templates/Archer.xml: error: this does not replace simulation/templates/archer.xml of the "
			"mod base, because letter case matters");
	}

	void test_a_misnamed_manifest_is_named()
	{
		const Disk disk;
		ASSERT_ERROR_CONTAINS(Open(disk.Write("a", {{"Mod.json", "{}"}})), "letter case");
		ASSERT_ERROR_CONTAINS(Open(disk.Write("b", {{"mod.json.txt", "{}"}})), "there is mod.json.txt; rename it");
	}

	void test_a_wrong_field_of_a_manifest_is_named_with_its_line()
	{
		const Disk disk;
		ASSERT_ERROR_CONTAINS(
			Make(disk, "m", {{"mod.json", "{\n\"tickMs\": 0}"}}), "mod.json:2: error: \"tickMs\" must be");
	}

	void test_versions_compare_by_their_numbers()
	{
		const maniple::Dependency atLeast{"base", ">=", "1.9"};
		TS_ASSERT(atLeast.Accepts("1.10"));
		TS_ASSERT(atLeast.Accepts("1.9.0"));
		TS_ASSERT(!atLeast.Accepts("1.8.99"));
	}

	void test_a_zip_may_hold_its_mod_in_a_folder_and_spell_accents_as_macos_does()
	{
		const Disk disk;
		const std::string zip = Zip({{"m/mod.json", "{}"}, {"m/simulation/e\u0301.js", ""}, {"readme", ""}});
		TS_ASSERT_EQUALS(ListRules(Open(disk.Write("", {{"m.zip", zip}}) / "m.zip")), Paths{"simulation/\u00E9.js"});
	}

	void test_an_archive_in_a_mod_is_loaded_unless_it_is_a_backup()
	{
		const std::string part = Zip({{"simulation/b.js", ""}});
		const std::string whole = Zip({{"mod.json", "{}"}, {"simulation/a.js", ""}, {"simulation/b.js", ""}});
		const auto isLoaded = [](const std::string& name, const std::string& zip) {
			const Disk disk;
			return maniple::FileSystem({Make(disk, "m", {{"simulation/a.js", ""}, {name, zip}})})
				.Exists("simulation/b.js");
		};
		TS_ASSERT(isLoaded("part.zip", part));
		TS_ASSERT(!isLoaded("Backup-2.zip", part));
		TS_ASSERT(!isLoaded("simulation - Copy (2).zip", part));
		TS_ASSERT(!isLoaded("v1.zip", whole));
	}

	void test_an_atomic_write_replaces_the_file_behind_a_link_and_leaves_nothing_else()
	{
		const Disk disk;
		disk.Write("", {{"file", "old"}});
		std::filesystem::create_symlink("file", disk.root / "link");
		maniple::WriteFileAtomically(disk.root / "link", "new");
		TS_ASSERT_EQUALS(maniple::ReadFile(disk.root / "file"), "new");
		TS_ASSERT_EQUALS(maniple::ReadFolder(disk.root).size(), 2U);
		ASSERT_ERROR_CONTAINS(maniple::CheckWritable(disk.root / "absent/file"), "cannot write this file");
	}

	void test_a_missing_folder_is_empty_and_a_file_cannot_be_listed()
	{
		const Disk disk;
		TS_ASSERT(maniple::ReadFolder(disk.root / "absent").empty());
		ASSERT_ERROR_CONTAINS(maniple::ReadFolder(disk.Write("", {{"a", ""}}) / "a"), "cannot list this folder");
	}

	void test_a_private_file_is_closed_to_others_and_never_replaced()
	{
		using std::filesystem::perms;
		const Disk disk;
		const std::filesystem::path path = disk.root / "new/key";
		maniple::CreatePrivateFile(path, "first");
		maniple::CreatePrivateFile(path, "second");
		TS_ASSERT_EQUALS(maniple::ReadFile(path), "first");
		TS_ASSERT(std::filesystem::status(path).permissions() == (perms::owner_read | perms::owner_write));
	}

	void test_the_watcher_sees_a_script_change_and_ignores_a_log()
	{
		const Disk disk;
		maniple::FolderWatcher watcher({disk.Write("m", {{"simulation/a.js", "1"}})});
		disk.Write("m", {{"match.log", "1"}});
		TS_ASSERT(!watcher.Wait({}));
		disk.Write("m", {{"simulation/a.js", "22"}});
		TS_ASSERT(watcher.Wait(std::chrono::seconds(10)));
	}
};
