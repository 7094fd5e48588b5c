#pragma once

#include "presentation/bindings/InterfaceApi.h"
#include "support/LampsMod.h"
#include "support/Pictures.h"

#include <boost/algorithm/string/replace.hpp>
#include <cxxtest/TestSuite.h>

class TestDrawing : public CxxTest::TestSuite
{
	static std::string Read(const std::string& name)
	{
		return maniple::test::LampsMod::Read("presentation/scripts/drawing/" + name);
	}

	/// A realm that has `Draw`, in a hidden window in which a pixel is three units.
	struct Sheet
	{
		Sheet()
		{
			DefineDrawApi(realm, &canvas, &textRenderer);
			Run(Read("Art.js"));
		}

		maniple::ScriptValue Run(const std::string& script)
		{
			return realm.Run("gui/Main.js", script, maniple::ScriptScope::Function);
		}

		/// The picture of a new frame.
		maniple::Bitmap Draw(const std::string& script)
		{
			display.BeginFrame();
			canvas.BeginFrame();
			Run(script);
			return maniple::test::TakePicture(canvas);
		}

		/// The colour that a shader gives a white square.
		std::string Shade(const std::string& source, const std::string& uniforms = "{}")
		{
			canvas.SetFiles(mod.files.With({{"art/a.glsl", source}}));
			const std::string square = "() => Draw.Rect(0, 0, 12, 12, '#ffffff')";
			return maniple::test::ColourAt(
				Draw(fmt::format("Draw.WithShader('art/a.glsl', {}, {})", uniforms, square)), 1, 1);
		}

		std::string TakeLogged()
		{
			std::string text;
			for (const maniple::Diagnostic& each : std::exchange(mod.logged, {}))
				text += each.ToString() + "\n";
			return text;
		}

		std::string Refusal(const std::string& script)
		{
			try
			{
				Run(script);
				return "it is accepted";
			}
			catch (const maniple::Error& error)
			{
				return error.what();
			}
		}

		maniple::test::LampsMod mod;
		maniple::Display display{true, {320, 240}};
		maniple::Canvas canvas{display, mod.setup.log};
		maniple::TextRenderer textRenderer{canvas};
		maniple::Random random;
		maniple::Realm realm{mod.setup.engine, mod.setup.log, random};
	};

	static std::string Giving(const std::string& colour, const std::string& before = "")
	{
		return before + "vec4 effect(vec4 colour, vec2 uv, vec2 position)\n{\n\treturn " + colour + ";\n}\n";
	}

public:
	void test_a_sprite_has_a_source_flips_and_a_pivot() { ASSERT_PICTURE(Sheet().Draw(Read("Sprites.js")), "sprites"); }

	void test_a_camera_moves_zooms_and_turns_the_world() { ASSERT_PICTURE(Sheet().Draw(Read("Camera.js")), "camera"); }

	void test_layers_order_drawing_and_blend_modes_mix_it()
	{
		ASSERT_PICTURE(Sheet().Draw(Read("Layers.js")), "layers");
	}

	void test_render_targets_keep_alpha_nest_and_can_be_drawn_into_themselves()
	{
		ASSERT_PICTURE(Sheet().Draw(Read("Targets.js")), "targets");
	}

	void test_a_mods_shaders_get_uniforms_images_and_places()
	{
		Sheet sheet;
		sheet.canvas.SetFiles(
			sheet.mod.files.With({{"art/Wave.glsl", Read("Wave.glsl")}, {"art/Place.glsl", Read("Place.glsl")}}));
		ASSERT_PICTURE(sheet.Draw(Read("Shaders.js")), "shaders");
		TS_ASSERT_EQUALS(sheet.mod.logged.size(), 1U);
		ASSERT_TEXT_CONTAINS(sheet.TakeLogged(), "art/Missing.glsl: warning: no loaded mod has this file");
	}

	void test_points_go_between_the_window_and_the_world_and_marks_follow_the_camera()
	{
		Sheet sheet;
		sheet.Run("globalThis.camera = { x: 100, y: 50, zoom: 2, angle: Math.PI / 2 }");
		const auto round = [&](const std::string& call) {
			return sheet.Run("return Object.values(" + call + ").map(Math.round).join()").ToText();
		};
		TS_ASSERT_EQUALS(round("Draw.ToWindow(camera, 110, 50)"), "480,340");
		TS_ASSERT_EQUALS(round("Draw.ToWorld(camera, 480, 340)"), "110,50");
		sheet.Draw(
			"Draw.WithCamera(camera, () => { globalThis.seen = Draw.GetVisibleArea(); Draw.Mark(7, 200, 50, 9, 9) })");
		TS_ASSERT_EQUALS(round("seen"), "-80,-190,360,480");
		TS_ASSERT_EQUALS(sheet.canvas.Pick({488, 152}), 7U);
		TS_ASSERT_EQUALS(sheet.canvas.Pick({204, 54}), maniple::InvalidEntity);
	}

	void test_a_smooth_sprite_shows_nothing_of_its_neighbours_in_the_sheet()
	{
		const maniple::Bitmap picture = Sheet().Draw(
			"Draw.SetSmooth('flag'); Draw.Image('flag', 0, 0, 300, 300, { source: { x: 4, y: 0, width: 4, height: 4 } })");
		TS_ASSERT_EQUALS(maniple::test::ColourAt(picture, 0, 99), "#00ff00");
	}

	void test_an_error_inside_a_scope_leaves_no_setting_behind()
	{
		const maniple::Bitmap picture = Sheet().Draw(
			"try { Draw.WithCamera({ x: 9999, y: 0 }, () => Draw.Into('a', 4, 4, null, () => missing())) } catch {}"
			"Draw.Rect(0, 0, 9, 9, '#123456')");
		TS_ASSERT_EQUALS(maniple::test::ColourAt(picture, 1, 1), "#123456");
	}

	void test_an_image_that_is_replaced_within_a_frame_is_drawn_as_it_was()
	{
		const maniple::Bitmap picture = Sheet().Draw("for (const red of [50, 200]) {"
													 "Draw.SetPixels('dot', 1, 1, new Uint8Array([red, 0, 0, 255]));"
													 "Draw.Image('dot', 3 * red, 0, 9, 9) } Draw.FreeImage('dot')");
		TS_ASSERT_EQUALS(maniple::test::ColourAt(picture, 51, 1), "#320000");
		TS_ASSERT_EQUALS(maniple::test::ColourAt(picture, 201, 1), "#c80000");
	}

	void test_fifty_thousand_sprites_with_their_bars_and_layers_are_one_draw_call()
	{
		Sheet sheet;
		sheet.Draw("const COUNT = 50000;" + Read("Crowd.js"));
		TS_ASSERT_LESS_THAN(150'000U, sheet.canvas.stats.triangles);
		TS_ASSERT_EQUALS(sheet.canvas.stats.drawCalls, 1U);
	}

	void test_joining_draw_calls_does_not_change_the_picture()
	{
		Sheet sheet;
		DefineFunction(sheet.realm, sheet.realm.Global(), "flush", [&] { sheet.canvas.Flush(); });
		const maniple::Bitmap apart = sheet.Draw("const afterEach = flush;" + Read("Mixed.js"));
		TS_ASSERT_EQUALS(sheet.canvas.stats.drawCalls, 300U);
		const maniple::Bitmap joined = sheet.Draw("const afterEach = () => {};" + Read("Mixed.js"));
		TS_ASSERT_LESS_THAN(sheet.canvas.stats.drawCalls, 75U);
		TS_ASSERT(apart.rgba == joined.rgba);
	}

	void test_images_keep_their_pixels_as_the_atlas_grows_and_its_room_is_used_again()
	{
		Sheet sheet;
		const auto make = [&](int side, std::uint8_t grey) {
			std::vector<std::uint8_t> rgba(static_cast<std::size_t>(4 * side * side), grey);
			for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4)
				rgba[alpha] = 255;
			return sheet.canvas.MakeImage(side, side, rgba);
		};
		std::vector<maniple::ImagePtr> images(200);
		for (int round = 0; round < 900; ++round)
			images[static_cast<std::size_t>(round * 7 % 200)] =
				make(1 + round * 31 % 170, static_cast<std::uint8_t>(round * 7 % 200));
		for (float x = 0; const maniple::ImagePtr& image : images)
		{
			image->isSmooth = true;
			sheet.canvas.DrawImage(image, {3 * x++, 0, 3, 600}, {});
		}
		const maniple::Bitmap picture = maniple::test::TakePicture(sheet.canvas);
		TS_ASSERT_EQUALS(sheet.canvas.stats.drawCalls, 1U);
		for (int x = 0; x < 200; ++x)
			for (const int y : {0, 100, 199})
				TS_ASSERT_EQUALS(maniple::test::ColourAt(picture, x, y), fmt::format("#{0:02x}{0:02x}{0:02x}", x));
	}

	void test_a_shader_is_reloaded_and_a_broken_one_warns_once_with_its_line()
	{
		Sheet sheet;
		TS_ASSERT_EQUALS(sheet.Shade(Giving("vec4(1, 0, 0, 1)")), "#ff0000");
		TS_ASSERT_EQUALS(sheet.Shade(Giving("color")), "#ffffff");
		TS_ASSERT_EQUALS(sheet.Shade(Giving("color")), "#ffffff");
		TS_ASSERT_EQUALS(sheet.mod.logged.size(), 1U);
		ASSERT_TEXT_CONTAINS(sheet.TakeLogged(), "art/a.glsl:3: warning:");
		TS_ASSERT_EQUALS(sheet.Shade(Giving("vec4(0, 0, 1, 1)")), "#0000ff");
		for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{{"", "it is empty"},
				 {"void main() {}", "must define `vec4 effect("}, {std::string(70'000, ' '), "the most for a shader"},
				 {Giving("colour", "\n/* "), "a.glsl:2: warning: this file cannot be decoded (this comment"},
				 {Giving("colour", "#define LOOP for\n"), "write this loop as `for (A; B; C)`"},
				 {Giving("texture(cube, uv.xxy)", "uniform sampler3D cube;"), "the uniform `cube` must be"}})
		{
			sheet.Shade(source);
			ASSERT_TEXT_CONTAINS(sheet.TakeLogged(), cause);
		}
	}

	void test_a_shader_may_be_saved_in_any_usual_form()
	{
		Sheet sheet;
		const std::string clean = Giving("vec4(0, 1, 0, 1)", "// A comment.\n");
		std::string wide = "\xFF\xFE";
		for (const char letter : clean)
			wide += {letter, '\0'};
		for (const std::string& saved : {"\xEF\xBB\xBF" + clean, boost::replace_all_copy(clean, "\n", "\r\n"), wide,
				 "// Caf\xE9, in C:\\art\\\n" + clean + "// No line end"})
			TS_ASSERT_EQUALS(sheet.Shade(saved), "#00ff00");
		TS_ASSERT_EQUALS(sheet.TakeLogged(), "");
	}

	void test_an_endless_loop_in_a_shader_ends() { TS_ASSERT_EQUALS(Sheet().Shade(Read("Endless.glsl")), "#ff0000"); }

	void test_a_misspelt_uniform_warns_once_and_an_unused_one_does_not()
	{
		Sheet sheet;
		const std::string source = Giving("vec4(glow, 1)", "uniform vec3 glow; uniform float unused;");
		TS_ASSERT_EQUALS(sheet.Shade(source, "{ glow: '#102030', unused: 1 }"), "#102030");
		for (int frame = 0; frame < 2; ++frame)
			TS_ASSERT_EQUALS(sheet.Shade(source, "{ glwo: [1, 1, 1] }"), "#000000");
		TS_ASSERT_EQUALS(
			sheet.TakeLogged(), "art/a.glsl: warning: this shader has no uniform \"glwo\"; did you mean \"glow\"?\n");
		ASSERT_TEXT_CONTAINS(sheet.Refusal("Draw.WithShader('art/a.glsl', { glow: [1, 2] }, () => {})"),
			"the uniform \"glow\" takes 3 numbers");
	}

	void test_an_image_that_is_too_large_is_refused_from_its_header()
	{
		Sheet sheet;
		std::string png = maniple::Bitmap{1, 1, {0, 0, 0, 0}}.EncodePng();
		png.replace(16, 8, std::string("\0\1\0\0\0\1\0\0", 8));
		sheet.canvas.SetFiles(sheet.mod.files.With({{"art/huge.png", png}}));
		TS_ASSERT(!sheet.canvas.FindImage("art/huge.png"));
		ASSERT_TEXT_CONTAINS(sheet.TakeLogged(), "it is 65536 by 65536 pixels, and the most is 8192 a side");
	}

	void test_wrong_arguments_are_refused_with_the_cause()
	{
		Sheet sheet;
		for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
				 {"Draw.WithCamera({ x: 0, y: 0, zoom: 0 }, () => {})", "zoom must be"},
				 {"Draw.WithCamera({ x: 0 }, () => {})", "the camera's y"},
				 {"Draw.WithCamera({ x: 0, y: 0 })", "needs a function that draws"},
				 {"Draw.WithLayer(NaN, () => {})", "a layer must be a number"},
				 {"Draw.WithLayer(1, () => {\nnull.x })", "gui/Main.js:2:"},
				 {"Draw.WithBlend('plus', () => {})", "choose from alpha, add"},
				 {"Draw.Into('a', 5000, 1, null, () => {})", "1 to 4096 pixels a side"},
				 {"(function again() { Draw.Into('a', 1, 1, null, again) })()", "inside each other"},
				 {"Draw.Image('flag', 0, 0, 1, 1, { source: { x: 0, y: 0, w: 1, h: 1 } })", "source.width"},
				 {"Draw.Sprites('flag', new Float32Array(17), 2)", "nine times as many numbers"}})
			ASSERT_TEXT_CONTAINS(sheet.Refusal(script), cause);
	}
};
