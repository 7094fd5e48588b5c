#pragma once

#include "core/Error.h"
#include "tools/portable/Portable.h"
#include "tools/scaffold/NewMod.h"

#include <cxxtest/TestSuite.h>

class TestPackaging : public CxxTest::TestSuite
{
public:
	void test_an_archives_bytes_do_not_depend_on_the_order_of_its_files()
	{
		maniple::TarArchive first;
		first.AddBytes("a/x", "1");
		first.AddBytes("b", "2");
		maniple::TarArchive second;
		second.AddBytes("b", "2");
		second.AddBytes("a/x", "1");
		TS_ASSERT(first.Compress("top") == second.Compress("top"));
		// The magic number of gzip.
		TS_ASSERT(first.Compress("top").starts_with("\x1F\x8B"));
	}

	void test_an_archive_refuses_a_path_that_a_file_or_folder_has()
	{
		maniple::TarArchive archive;
		archive.AddBytes("a/x", "1");
		TS_ASSERT_THROWS(archive.AddBytes("a/x", "2"), const maniple::Error&);
		TS_ASSERT_THROWS(archive.AddBytes("a", "2"), const maniple::Error&);
		TS_ASSERT_EQUALS(archive.CountFiles(), 1U);
	}

	void test_a_title_becomes_a_command_name()
	{
		TS_ASSERT_EQUALS(maniple::ToCommandName(" My game: C++ 2! "), "My-game-C++-2");
		TS_ASSERT_EQUALS(maniple::ToCommandName("?!"), "");
	}

	void test_a_new_mod_is_named_after_its_folder_and_the_name_must_be_plain()
	{
		TS_ASSERT_EQUALS(maniple::NameModAt("games/my-game/"), "my-game");
		TS_ASSERT(maniple::IsPlainModName("my-game_2"));
		for (const char* name : {"", "2go", "my game", "a.b"})
			TSM_ASSERT(name, !maniple::IsPlainModName(name));
	}
};
