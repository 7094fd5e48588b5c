#pragma once

#include "game/view/ScenePublisher.h"
#include "presentation/scene/Scene.h"
#include "presentation/scene/assets/Loaders.h"
#include "support/StageMod.h"

#include <cxxtest/TestSuite.h>

class TestSceneModels : public CxxTest::TestSuite
{
	/// A scene with the files of the mod in stage/, and no window.
	struct Workshop
	{
		explicit Workshop(const maniple::FileChanges& changes = {}) { assets.SetFiles(mod.files.With(changes)); }

		bool Loads(const std::string& path) { return assets.GetActor(path)->model != assets.placeholder; }

		/// What is logged as a file with this text is loaded.
		std::string Complain(const std::string& path, const std::string& text)
		{
			assets.SetFiles(mod.files.With({{path, text}}));
			assets.GetActor(path);
			return mod.TakeLog();
		}

		/// The picture of a match from straight above its middle.
		std::shared_ptr<const maniple::scene::DrawList> Build(maniple::World& world, double progress)
		{
			scene.ground = {publisher.PublishGround(world), 0};
			scene.camera = {.x = 20, .z = 20, .distance = 80, .pitch = 1.5F};
			return scene.Build(publisher.Publish(world, -1), progress, std::make_shared<maniple::scene::Settings>(),
				{{0, 0}, {100, 100}});
		}

		maniple::test::StageMod mod;
		maniple::scene::Scene scene{mod.setup.log};
		maniple::scene::SceneAssets& assets = scene.assets;
		maniple::ScenePublisher publisher;
	};

	static void AssertNear(glm::vec3 found, glm::vec3 expected)
	{
		TSM_ASSERT(
			fmt::format("it is at {}, {}, {}", found.x, found.y, found.z), glm::distance(found, expected) < 0.01F);
	}

	static std::string Replace(std::string text, const std::string& part, const std::string& other)
	{
		return text.replace(text.find(part), part.size(), other);
	}

public:
	void test_each_kind_of_interpolation_moves_a_node_with_its_mesh_and_its_point()
	{
		Workshop shop;
		const maniple::scene::Model& model = *shop.assets.GetActor("art/hinge.gltf")->model;
		const auto halfWay = [&](const std::string& clip) {
			return &model.clips.at(clip).poses.at(15 * model.restPose.size());
		};
		TS_ASSERT_EQUALS(model.clips.at("turn").seconds, 1);
		// The vertex that lies 3 m along x has turned by 45 degrees, toward -z.
		AssertNear(
			maniple::scene::Model::Skin(model.meshes.at(0), model.vertices.at(1), halfWay("turn")), {2.121, 0, -2.121});
		const maniple::scene::AttachmentPoint& tip = model.points.at("tip");
		const auto tipAt = [&](const std::string& clip) {
			return (halfWay(clip)[tip.bone.value_or(0)] * tip.offset).GetPlace();
		};
		AssertNear(tipAt("step"), {2, 0, 0});
		// Half of the 4 m, and an eighth of the first slope of 8.
		AssertNear(tipAt("curve"), {2, 3, 0});
	}

	void test_an_entity_is_interpolated_through_its_tick_and_walks_by_itself()
	{
		Workshop shop;
		const std::unique_ptr<maniple::Match> match = shop.mod.StartMatch();
		match->Step(match->Decide());
		shop.mod.Walk(*match, 1, 18, 38);
		for (int tick = 0; tick < 4; ++tick)
		{
			shop.Build(match->GetWorld(), 1);
			match->Step(match->Decide());
		}
		const auto placeAt = [&](double progress) {
			return shop.Build(match->GetWorld(), progress)->pickables.at(0).transform.GetPlace();
		};
		// It walks 5 m a second, and a tick is a tenth of one.
		AssertNear(placeAt(1) - placeAt(0), {0, 0, 0.5});
		AssertNear(placeAt(0.2) - placeAt(0), {0, 0, 0.1});

		const auto list = shop.Build(match->GetWorld(), 1);
		const auto legSwing = [&](const maniple::scene::Pickable& scout) {
			const auto bone = scout.model->points.at("leftLeg").bone.value_or(0);
			return std::abs(list->poses.at(scout.pose + bone).rows[1].z);
		};
		TS_ASSERT_LESS_THAN(0.01, legSwing(list->pickables.at(0)));
		TS_ASSERT_EQUALS(legSwing(list->pickables.at(1)), 0);
	}

	void test_a_change_to_any_file_of_an_actor_reloads_it_and_leaves_the_others()
	{
		Workshop shop;
		const maniple::scene::ActorPtr bearer = shop.assets.GetActor("art/torchbearer.json");
		const maniple::scene::ActorPtr ranger = shop.assets.GetActor("art/ranger.glb");
		shop.assets.SetFiles(shop.mod.files.With({{"art/torch.glb", shop.mod.files.Read("art/pine.glb")}}));
		TS_ASSERT_LESS_THAN(bearer->reach + 2, shop.assets.GetActor("art/torchbearer.json")->reach);
		TS_ASSERT_EQUALS(shop.assets.GetActor("art/ranger.glb"), ranger);
	}

	void test_mistakes_in_an_actor_file_are_named_with_their_line()
	{
		Workshop shop;
		const auto complain = [&](const std::string& more) {
			return shop.Complain("art/a.json", "{\"model\": \"art/ranger.glb\",\n" + more + "}");
		};
		ASSERT_TEXT_CONTAINS(complain(R"("scael": 2)"), "art/a.json:2:1: warning", R"(did you mean "scale"?)");
		ASSERT_TEXT_CONTAINS(complain(R"("scale": "2")"), R"("scale" must be a number from)");
		ASSERT_TEXT_CONTAINS(
			complain(R"("animations": {"run": {}})"), R"(the model has no clip "run"; it has cheer, idle, walk)");
		ASSERT_TEXT_CONTAINS(complain(R"("attachments": [{"point": "righthand", "model": "art/torch.glb"}])"),
			R"(did you mean "rightHand"?)");
		ASSERT_TEXT_CONTAINS(complain(R"("particles": {"rate": 1e9})"), R"("rate" must be a number from 0 to 10000)");
	}

	void test_attachments_that_multiply_are_refused()
	{
		maniple::FileChanges files{{"art/0.json", "{}"}};
		for (int level = 1; level <= 12; ++level)
			files[fmt::format("art/{}.json", level)] = fmt::format(
				R"({{"attachments": [{{"model": "art/{0}.json"}}, {{"model": "art/{0}.json"}}]}})", level - 1);
		Workshop shop(files);
		TS_ASSERT_LESS_THAN_EQUALS(shop.assets.GetActor("art/12.json")->parts, maniple::scene::Actor::MaxParts);
		ASSERT_TEXT_CONTAINS(shop.mod.TakeLog(), "art/8.json: warning", "the limit is 255");
	}

	void test_a_gltf_file_is_refused_if_it_is_too_large_or_reaches_outside_the_mods()
	{
		Workshop shop;
		const std::string hinge = shop.mod.files.Read("art/hinge.gltf");
		ASSERT_TEXT_CONTAINS(shop.Complain("art/a.gltf", Replace(hinge, R"("count": 3)", R"("count": 4000000000)")),
			"over 1000000 vertices");
		ASSERT_TEXT_CONTAINS(
			shop.Complain("art/a.gltf", Replace(hinge, R"("count": 3)", R"("count": 300)")), "reaches past the end");
		ASSERT_TEXT_CONTAINS(shop.Complain("art/a.gltf", std::string(100'000, '[')), "art/a.gltf:1:");
		// This file is on the disk, but in no mod.
		ASSERT_TEXT_CONTAINS(shop.Complain("art/a.gltf",
								 Replace(hinge, R"("uri")", R"("uri": ")" MANIPLE_TESTS R"(/CMakeLists.txt", "name")")),
			"no loaded mod has this file");
		TS_ASSERT_EQUALS(shop.Complain("art/a.gltf", "\xEF\xBB\xBF" + hinge), "");
	}

	void test_a_damaged_binary_model_loads_or_gets_one_warning()
	{
		Workshop shop;
		const std::string whole = shop.mod.files.Read("art/ranger.glb");
		int refused = 0;
		for (std::size_t at = 0; at < whole.size(); at += 97)
		{
			std::string damaged = whole;
			// In the text, it changes the next digit, which leaves the JSON valid.
			const std::size_t digit = whole.find_first_of("012345678", at);
			damaged[digit < whole.find("BIN") ? digit : at] = digit < whole.find("BIN") ? '9' : '\x7F';
			shop.assets.SetFiles(shop.mod.files.With({{"art/a.glb", at % 10 == 0 ? whole.substr(0, at) : damaged}}));
			const bool loads = shop.Loads("art/a.glb");
			refused += loads ? 0 : 1;
			TS_ASSERT_EQUALS(std::exchange(shop.mod.logged, {}).size(), loads ? 0U : 1U);
		}
		TS_ASSERT_LESS_THAN(25, refused);
	}

	void test_each_of_assimps_models_loads_or_is_refused_with_a_reason()
	{
		const std::filesystem::path root = "/usr/share/assimp/models";
		if (!std::filesystem::exists(root))
			TS_SKIP("the package assimp-testmodels is not installed");
		maniple::FileChanges files;
		for (const char* folder : {"glTF", "glTF2"})
			for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder))
				if (entry.is_regular_file())
					files[entry.path().lexically_relative(root).string()] = maniple::ReadFile(entry.path());
		Workshop shop(files);
		std::map<std::string, std::string> outcomes;
		for (const auto& [path, bytes] : files)
			if (path.ends_with(".gltf") || path.ends_with(".glb"))
			{
				const bool loads = shop.Loads(path);
				const std::string said = shop.mod.TakeLog();
				TSM_ASSERT(
					path, loads || (said.starts_with(path) && said.find("cannot be loaded (") != std::string::npos));
				outcomes[path] = loads ? "loads" : said;
			}
		for (const auto& [path, outcome] : {std::pair("glTF2/BoxTextured-glTF/BoxTextured.gltf", "loads"),
				 {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", "loads"},
				 {"glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf", "loads"},
				 {"glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb", "loads"},
				 {"glTF2/simple_skin/simple_skin.gltf", "loads"},
				 {"glTF/BoxTextured-glTF-Binary/BoxTextured.glb", "export it as glTF 2.0"},
				 {"glTF2/draco/2CylinderEngine.gltf", "KHR_draco_mesh_compression"},
				 {"glTF2/IndexOutOfRange/IndexOutOfRange.gltf", "has the index"},
				 {"glTF2/RecursiveNodes/RecursiveNodes.gltf", "node"},
				 {"glTF2/MissingBin/BoxTextured.gltf", "no loaded mod has this file"}})
			ASSERT_TEXT_CONTAINS(outcomes[path], outcome);
	}
};
