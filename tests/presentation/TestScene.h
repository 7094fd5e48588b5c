#pragma once

#include "presentation/bindings/InterfaceApi.h"
#include "presentation/bindings/SceneApi.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/window/Input.h"
#include "support/Pictures.h"
#include "support/StageMod.h"

#include <cxxtest/TestSuite.h>

class TestScene : public CxxTest::TestSuite
{
	/// A match of the mod in stage/, in a small hidden window.
	struct Stage
	{
		Stage()
		{
			scene.SetFiles(mod.files);
			Step(1);
		}

		void Step(int ticks) const
		{
			for (int i = 0; i < ticks; ++i)
				match->Step(match->Decide());
		}

		/// Draws one of the cases of scripts/SceneCases.js.
		maniple::Bitmap Draw(const std::string& name)
		{
			maniple::ScriptFiles files =
				maniple::ReadInterfaceFolder(MANIPLE_TESTS "/../binaries/data/interface", "library");
			files.emplace_back("gui/Choice.js", fmt::format("const chosen = '{}';", name));
			files.emplace_back("gui/Cases.js", maniple::test::LampsMod::Read("presentation/scripts/SceneCases.js"));
			maniple::InterfaceScripts scripts(mod.setup.engine, mod.setup.log, files, [&](maniple::Realm& realm) {
				DefineDrawApi(realm, &canvas, nullptr);
				DefineSceneApi(realm, &scene);
			});
			maniple::json::object frame = maniple::Input().Collect();
			frame.insert(
				{{"width", 960}, {"height", 720}, {"time", 0}, {"seconds", 0}, {"mouse", {{"x", -1}, {"y", -1}}}});
			display.BeginFrame();
			canvas.BeginFrame();
			scene.WithWorld(match->GetWorld(), 1, [&] { scripts.DrawFrame(frame, "[]", &match->GetWorld(), 1); });
			return maniple::test::TakePicture(canvas);
		}

		/// Draws a case, and compares it with its picture. It must log nothing.
		void Check(const std::string& name)
		{
			ASSERT_PICTURE(Draw(name), "scene-" + name, Tolerance);
			TS_ASSERT_EQUALS(mod.TakeLog(), "");
		}

		maniple::test::StageMod mod;
		const std::unique_ptr<maniple::Match> match = mod.StartMatch();
		maniple::Display display{true, {200, 150}};
		maniple::Canvas canvas{display, mod.setup.log};
		maniple::SceneApiContext scene{canvas, mod.setup.log};
	};

	/// Drivers differ at the edges of triangles, of which these small pictures have many.
	static constexpr maniple::test::PictureTolerance Tolerance{16, 0.004};

public:
	void test_the_ground_the_water_the_sky_and_the_shadows_look_as_in_their_pictures()
	{
		Stage stage;
		for (const char* name : {"ground", "water", "sky", "panorama", "shadows", "decals"})
			stage.Check(name);
	}

	void test_models_look_as_in_their_pictures()
	{
		Stage stage;
		for (const char* name :
			{"units", "mirrored", "attachments", "materials", "highlights", "shaders", "crowd", "areas"})
			stage.Check(name);
	}

	void test_the_fog_of_war_dims_explored_ground_and_hides_the_enemies_on_it()
	{
		Stage stage;
		stage.mod.Walk(*stage.match, 1, 30, 22);
		stage.Step(40);
		stage.Check("fog");
	}

	void test_particles_follow_the_clock_of_the_match_at_any_frame_rate()
	{
		for (const int ticksInFrame : {6, 1})
		{
			Stage stage;
			for (int tick = 0; tick < 6; tick += ticksInFrame)
			{
				stage.Draw("particles");
				stage.Step(ticksInFrame);
			}
			stage.Check("particles");
		}
	}

	void test_broken_files_give_placeholders_and_one_warning_each_until_they_are_mended()
	{
		Stage stage;
		stage.scene.SetFiles(stage.mod.files.With(
			{{"art/junk.glb", "junk"}, {"art/loop.json", R"({"model": "art/loop.json"})"}, {"art/quarters.png", "junk"},
				{"art/stripes.glsl", "void surface(inout Surface s)\n{\n\ts.color = 1;\n}\n"}}));
		stage.Draw("broken");
		TS_ASSERT_EQUALS(stage.mod.logged.size(), 5U);
		ASSERT_TEXT_CONTAINS(stage.mod.TakeLog(), "art/none.glb: warning: no loaded mod has this file",
			"art/junk.glb: warning: this file cannot be loaded (it does not start with \"glTF\"",
			"which leads back to it", "art/quarters.png: warning",
			"art/stripes.glsl:3: warning: this shader does not compile");
		stage.Check("broken");

		stage.scene.SetFiles(stage.mod.files);
		stage.Check("materials");
		stage.Check("shaders");
	}

	void test_entities_are_picked_by_ray_and_by_box_and_the_ground_by_ray()
	{
		Stage stage;
		stage.Draw("picking");
		TS_ASSERT_EQUALS(stage.mod.TakeLog(), "");
		TS_ASSERT_EQUALS(
			stage.mod.printed, R"({"ray":[0,1,-1],"box":[[0,1],[1],[]],"ground":[12,14],"sky":null,"behind":null})");
	}

	void test_draw_calls_do_not_grow_with_the_number_of_models()
	{
		Stage stage;
		stage.Draw("many");
		const maniple::DrawStats few = stage.canvas.stats;
		stage.Step(3);
		stage.Draw("many");
		TS_ASSERT_EQUALS(stage.canvas.stats.drawCalls, few.drawCalls);
		TS_ASSERT_LESS_THAN(10 * few.triangles, stage.canvas.stats.triangles);
	}

	void test_a_misspelt_setting_is_an_error_at_the_scripts_line()
	{
		Stage stage;
		stage.Draw("misspelt");
		ASSERT_TEXT_CONTAINS(
			stage.mod.TakeLog(), "gui/Cases.js:", R"(there is no key "elevaton"; did you mean "elevation"?)");
	}
};
