#pragma once

#include "core/Text.h"
#include "files/UserModFolder.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <cxxtest/TestSuite.h>

/// What the sandbox's broker does with requests that the program itself would never make.
class TestUserModFolder : public CxxTest::TestSuite
{
	struct Fixture
	{
		/// Everything under `writable` stands for what the sandbox can write.
		std::string Serve(const std::vector<std::string>& words) const
		{
			return folder.Serve(
				maniple::Join(words, std::string_view("\0", 1)), [&](const std::filesystem::path& path) {
					return !path.string().starts_with((disk.root / "writable").string());
				});
		}

		std::string WriteMod(const std::string& path) const { return disk.Write(path, {{"mod.json", "{}"}}).string(); }

		const maniple::test::DiskFixture disk;
		const maniple::UserModFolder folder{maniple::UserModFolder::Disposal::SetAside, disk.root / "home/mods"};
	};

public:
	void test_nothing_that_the_sandbox_could_have_written_is_installed()
	{
		const Fixture fixture;
		ASSERT_TEXT_CONTAINS(fixture.Serve({"add", fixture.WriteMod("writable/a"), "a"}), "could have written");
		std::filesystem::create_directory_symlink(fixture.disk.root / "writable/a", fixture.disk.root / "link");
		ASSERT_TEXT_CONTAINS(fixture.Serve({"add", (fixture.disk.root / "link").string(), "a"}), "could have written");
		TS_ASSERT(!std::filesystem::exists(fixture.disk.root / "home"));
	}

	void test_no_name_leads_out_of_the_folder()
	{
		const Fixture fixture;
		const std::string source = fixture.WriteMod("home/other");
		fixture.WriteMod("home/mods/a");
		for (const std::string name : {"../other", "..", ".", "", "a/../../other", source.c_str()})
		{
			ASSERT_TEXT_CONTAINS(fixture.Serve({"add", source, name}), "cannot be a file's name");
			ASSERT_TEXT_CONTAINS(fixture.Serve({"remove", name}), "there is no mod");
			ASSERT_TEXT_CONTAINS(fixture.Serve({"add", source, "a", "a", name}), "there is no mod");
		}
		TS_ASSERT(std::filesystem::exists(source + "/mod.json"));
		TS_ASSERT(std::filesystem::exists(fixture.disk.root / "home/mods/a/mod.json"));
	}

	void test_a_mod_that_is_removed_or_replaced_is_set_aside_and_never_written_over()
	{
		const Fixture fixture;
		const std::string source = fixture.WriteMod("new");
		fixture.disk.Write("home/mods/a", {{"mod.json", "{}"}, {"work.js", ""}});
		ASSERT_TEXT_CONTAINS(fixture.Serve({"add", source, "a"}), "in the way");
		TS_ASSERT_EQUALS(fixture.Serve({"add", source, "a", "a"}), "");
		TS_ASSERT_EQUALS(fixture.Serve({"remove", "a"}), "");
		TS_ASSERT(std::filesystem::is_empty(fixture.folder.GetPath()));
		TS_ASSERT(std::filesystem::exists(fixture.disk.root / "home/removed-mods/a/work.js"));
		TS_ASSERT(std::filesystem::exists(fixture.disk.root / "home/removed-mods/2-a/mod.json"));
	}
};
