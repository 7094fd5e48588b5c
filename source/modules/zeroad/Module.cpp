#include "modules/zeroad/Module.h"

#include "files/ModPlaces.h"
#include "modules/zeroad/bots/AIManager.h"
#include "modules/zeroad/bots/BotCalls.h"
#include "modules/zeroad/bots/BotHost.h"
#include "modules/zeroad/components/Components.h"
#include "modules/zeroad/content/Content.h"
#include "modules/zeroad/maps/MapGenerators.h"
#include "modules/zeroad/maps/Scenario.h"
#include "modules/zeroad/recordings/Recordings.h"
#include "modules/zeroad/releases/ReleaseRealms.h"

namespace maniple
{

extern const char* const GameSetupScript;

void DescribeZeroAdModule(GameNatives& natives)
{
	// Types get messages in this order, so recorded games depend on it.
	RegisterAIManager(natives);
	RegisterCinemaManager(natives);
	RegisterRenderingStubs(natives);
	RegisterDecay(natives);

	natives.AddExtension(BotKind{"bots", &BotHost::FindSeats,
		[](World& world, std::vector<PlayerId> seats, Random random, std::string_view saved) {
			return std::make_unique<BotHost>(world, std::move(seats), random, saved);
		}});
	natives.AddExtension(CommandHandler{&RunBotCall});
	natives.AddExtension(MakeReleaseAdapter());
	natives.AddExtension(MakeGeneratorRunner());
	natives.AddExtension(MapFormat{".xml", &ReadScenario});
	natives.AddExtension(MapScriptApi{&DefineTerrainApi});
	natives.AddExtension(SettingsScript{"setup", GameSetupScript});
	natives.AddExtension(DescribeSavedGame());
	natives.AddExtension(DescribeCommandsFile());
	RegisterLeniency(natives);
	natives.AddExtension(ExternalMods{.folders = {"games/0ad/mods", "0ad/mods"},
		.baseFolder = "mod",
		.installHints = {{"0ad", "install 0 A.D. (Debian's package 0ad)"}}});
}

} // namespace maniple
