#include "presentation/Window.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "core/Sandbox.h"
#include "files/Disk.h"
#include "network/match/NetworkSession.h"
#include "presentation/panels/Panels.h"
#include "presentation/render/FrameCost.h"
#include "presentation/ui/LoadingScreen.h"
#include "presentation/ui/SessionController.h"
#include "presentation/window/FramePacer.h"
#include "presentation/window/Input.h"

#include <thread>

namespace maniple
{
namespace
{

/// The frame loop: input, ticks, then the game's interface, the menus and the panels, each over the one before.
class Window
{
public:
	Window(const WorldSetup& setup, const ModFinder& finder, const WindowOptions& chosen) :
		options(chosen), log(WithNotices(setup.log)), display(!options.screenshot.empty()), canvas(display, log),
		audio(setup.log), userFiles(log), context{setup, finder, userFiles, options.pausesOnError},
		mods(finder, setup.log), translator(options.interfaceFolder, finder, log)
	{
		input.typing.ConnectInputMethod(display.GetWindow());
		// Tighten the sandbox now: the display and the sound are connected, and no script has run yet.
		platform::EndDesktopSetup();
		context.setup.log = log;
		context.setup.profile = &phases;
		// The menus' request comes only after the first frame, and scripts translate as they load.
		const json::value stored = userFiles.Recall("shell", "options");
		const json::value* language = stored.is_object() ? stored.get_object().if_contains("language") : nullptr;
		SetLanguage(language && language->is_string() ? std::string(language->get_string()) : "");
		ScriptFiles scripts = ReadInterfaceFolder(options.interfaceFolder, "library");
		std::ranges::move(ReadInterfaceFolder(options.interfaceFolder, "shell"), std::back_inserter(scripts));
		shell = std::make_unique<InterfaceScripts>(setup.engine, setup.log, scripts, [&](Realm& realm) {
			services.DefineSharedApi(realm, "shell");
			DefineShellApi(realm, &controller.lists, &mods, &translator, &requests);
		});
		if (options.first)
			controller.OpenFirst(options.first);
		UpdateInterfaceAndTitle();
		if (controller.interface && options.ticks)
			lastTick = std::uint64_t{controller.session->GetMatch().GetTick()} + *options.ticks;
	}

	Window(const Window&) = delete;
	Window& operator=(const Window&) = delete;

	/// Saves the running game, however the window has come to close.
	~Window() { controller.Close(); }

	void Run()
	{
		platform::CatchStopRequests();
		if (!options.screenshot.empty())
			TakeScreenshot();
		else
			while (!closing && !platform::StopRequested() && !IsAtLastTick())
				RunFrame();
		if (controller.session)
			options.beforeClose(*controller.session);
	}

private:
	/// A log whose diagnostics go to the console and also show as notices in the window.
	Log WithNotices(const Log& console)
	{
		return console.WithReporter([this, console](const Diagnostic& diagnostic) {
			console.Report(diagnostic);
			constexpr std::size_t MaxInFrame = 8;
			if (const std::string place = diagnostic.where.Shown().ToString(); notices.size() < MaxInFrame)
				notices.push_back({{"severity", SeverityName(diagnostic.severity)},
					{"text", (place.empty() ? "" : place + ": ") + diagnostic.message}});
		});
	}

	void HandleRequest(const std::string& type, const ScriptValue& request)
	{
		if (type == "quit")
			closing = true;
		else if (type == "panels")
			panels.open = !panels.open;
		else if (type == "screenshot")
			wantsScreenshot = true;
		else if (type == "step")
			StepOnce();
		else if (type == "options")
		{
			for (const auto& [group, key] :
				{std::pair(SoundGroup::Effects, "sound"), {SoundGroup::Music, "music"}, {SoundGroup::Voice, "voice"}})
				audio.mixer.SetGroupVolume(group, FromScript<float>(request.Get(key)));
			SetLanguage(request.Get("language").ToText());
			display.SetFullScreen(request.Get("fullScreen").IsTruthy() && options.screenshot.empty());
			Display::SetVerticalSync(request.Get("verticalSync").IsTruthy());
			frameLimit = request.Get("frameLimit").AsNumber();
		}
		else
			controller.HandleRequest(type, request);
	}

	void SetLanguage(const std::string& code)
	{
		translator.SetLanguage(code);
		textRenderer.SetLanguage(translator.GetLanguage());
	}

	void UpdateInterfaceAndTitle()
	{
		controller.UpdateInterface();
		const bool namesGame = controller.interface && GetProduct().game.empty();
		if (const std::string next =
				(namesGame ? controller.interface->GetName() + " - " : "") + std::string(GetProduct().title);
			std::exchange(title, next) != next)
			display.SetTitle(title);
	}

	bool IsAtLastTick() const { return controller.interface && controller.session->GetMatch().GetTick() >= lastTick; }

	bool AfterTick()
	{
		Match& match = controller.session->GetMatch();
		if (controller.interface)
			controller.interface->AddEvents(match.GetWorld().GetEvents());
		panels.EndTick(match.GetWorld(), phases);
		if (options.screenshot.empty())
			controller.AfterTick();
		options.afterTick(match);
		return !IsAtLastTick();
	}

	void StepOnce()
	{
		if (controller.session && controller.session->IsPaused() && controller.session->Step())
			AfterTick();
	}

	void TakeScreenshot()
	{
		while (controller.session && options.ticks && !IsAtLastTick() && controller.session->Step())
			AfterTick();
		if (controller.session && controller.session->GetFailure())
			throw Error(
				"the game failed at tick {}, so there is no picture", controller.session->GetMatch().GetTick() + 1);
		// Draw twice, because widgets are laid out from their sizes in the previous frame.
		// An add-on's error can cut a frame short, so the last frame must be one in which none failed.
		const auto countFailed = [&] { return controller.interface ? controller.interface->CountAddOnFaults() : 0; };
		Draw(0, 1);
		for (std::optional<std::size_t> failed; std::exchange(failed, countFailed()) != countFailed();)
			Draw(0, 1);
		WriteFileAtomically(options.screenshot, display.Capture());
		if (controller.interface && controller.interface->HasEverFailed())
			throw Error("the game's interface failed, so the picture shows the error");
		if (options.measuredFrames > 0)
			options.reportFrameCost(MeasureFrameCost(options.measuredFrames, [&] {
				Draw(1.0 / 60, 1);
				return canvas.stats;
			}));
	}

	void TakeDrop(const SDL_DropEvent& drop)
	{
		const std::unique_ptr<char, void (*)(void*)> path(drop.file, &SDL_free);
		if (drop.type == SDL_DROPFILE)
			dropped.emplace_back(path.get());
	}

	void RunFrame()
	{
		const double seconds = std::exchange(frameWatch, {}).Seconds();
		for (SDL_Event event; SDL_PollEvent(&event);)
		{
			closing = closing || event.type == SDL_QUIT;
			if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
				TakeDrop(event.drop);
			else if (!panels.HandleEvent(event))
				input.HandleEvent(event);
		}
		if (controller.interface)
			panels.Observe(*controller.session);
		if (controller.session)
			controller.session->Advance(seconds, [&] { return AfterTick(); });
		const auto* network = dynamic_cast<const NetworkSession*>(controller.session.get());
		closing = closing || (options.closeWhenOver && network && network->GetOutcome());
		userFiles.Poll();
		UpdateInterfaceAndTitle();
		Draw(seconds, controller.interface ? controller.session->GetProgress() : 1);
		if (controller.interface && panels.Draw(*controller.session))
			StepOnce();
		Attempt([&] {
			if (!std::exchange(wantsScreenshot, false))
				return;
			const std::filesystem::path path = userFiles.NewPath("screenshots", std::string(GetProduct().name), ".png");
			WriteFileAtomically(path, display.Capture());
			log.Note("saved a screenshot as " + path.filename().string());
		});
		display.Present();
		loadingScreen.EndFrame(controller.interface != nullptr);
		for (const auto& request : std::exchange(requests, {}))
			Attempt([&] { HandleRequest(request.first, request.second); });
		UpdateInterfaceAndTitle();
		std::this_thread::sleep_until(pacer.PlanNext(FramePacer::Clock::now(), ChooseFrameRate()));
	}

	double ChooseFrameRate() const
	{
		constexpr double LeastChosenRate = 10;
		if (options.framesPerSecond > 0)
			return options.framesPerSecond;
		if (frameLimit > 0)
			return std::max(frameLimit, LeastChosenRate);
		// Vertical sync sets the pace if it works, but a driver may ignore it, as many do for a hidden window.
		return display.GetRefreshRate() * (Display::HasVerticalSync() ? 1.1 : 1);
	}

	void ShowLoading(LoadStage stage, double share)
	{
		if (!options.screenshot.empty() || !loadingScreen.Update(stage, share))
			return;
		if (const std::string next = "Loading - " + std::string(GetProduct().title); std::exchange(title, next) != next)
			display.SetTitle(title);
		// This answers the desktop, which would take the window for hung. The events wait for the next ordinary frame.
		SDL_PumpEvents();
		loadingScreen.Draw();
		display.Present();
		frameWatch = {};
	}

	void Draw(double seconds, double progress)
	{
		display.BeginFrame();
		canvas.BeginFrame();
		const SDL_FPoint mouse = display.ToUnits(input.GetMouse().x, input.GetMouse().y);
		json::object frame = input.Collect();
		for (json::value& change : frame["inputs"].as_array())
			if (json::object& entry = change.as_object(); entry.contains("x"))
			{
				const SDL_FPoint place = display.ToUnits(entry["x"].to_number<int>(), entry["y"].to_number<int>());
				entry["x"] = place.x;
				entry["y"] = place.y;
			}
		frame.insert({{"scale", display.GetScale()}, {"width", display.GetSize().x}, {"height", display.GetSize().y},
			{"mouse", {{"x", mouse.x}, {"y", mouse.y}, {"inside", SDL_GetMouseFocus() == display.GetWindow()}}},
			{"seconds", seconds}, {"time", age += seconds},
			{"paused", controller.session && controller.session->IsPaused()}});
		if (controller.interface)
		{
			json::object own = frame;
			if (menuIsOpen)
				for (const auto& [key, value] : Input().Collect())
					own[key] = value;
			controller.interface->DrawFrame(own, progress);
			Attempt([&] { controller.WritePendingSaves(&display); });
		}
		frame["game"] = controller.Describe();
		frame["dropped"] = std::exchange(dropped, {});
		frame["notices"] = std::exchange(notices, {});
		menuIsOpen = shell->DrawFrame(frame, "[]", nullptr, 1);
		canvas.Unclip();
		canvas.Flush();
		textRenderer.EndFrame();
	}

	/// Logs an error in the action, so that it does not close the window.
	void Attempt(const std::function<void()>& action) const
	{
		try
		{
			action();
		}
		catch (const Error& error)
		{
			log.Report(error.GetDiagnostic());
		}
	}

	const WindowOptions& options;
	json::array notices;
	json::array dropped; ///< The paths of the files that were dropped on the window. Only the menus get them.
	const Log log;
	Profile phases;
	Display display;
	Canvas canvas;
	TextRenderer textRenderer{canvas, log};
	Audio audio;
	Input input;
	UserFiles userFiles;
	SessionContext context;
	ModsMenu mods;
	Translator translator;
	const InterfaceServices services{context.setup.engine, canvas, textRenderer, audio, input.typing, translator,
		userFiles, options.interfaceFolder, log};
	Panels panels{canvas};
	SessionController controller{context, services};
	std::unique_ptr<InterfaceScripts> shell;
	std::vector<ShellRequest> requests; ///< Carried out at the end of the frame.
	std::string title;
	LoadingScreen loadingScreen{display, canvas, textRenderer, translator};
	LoadListener loadListener{[this](LoadStage stage, double share) { ShowLoading(stage, share); }};
	FramePacer pacer;
	double frameLimit = 0; ///< The player's choice of frames a second; 0 for the screen's rate.
	Stopwatch frameWatch;
	double age = 0; ///< Seconds since the window opened.
	std::uint64_t lastTick = UINT64_MAX;
	bool menuIsOpen = false;
	bool wantsScreenshot = false;
	bool closing = false;
};

} // namespace

void RequireWindow() {}

void DefineGameApiForListing(Realm& realm)
{
	DefineDrawApi(realm, nullptr, nullptr);
	DefineSoundApi(realm, nullptr);
	DefineKeyboardApi(realm, nullptr, nullptr, nullptr);
	DefineLocaleApi(realm, nullptr, Translator::Order::GameFirst);
	DefineStorageApi(realm, nullptr, "");
	DefineGameApi(realm, nullptr, json::object());
	DefineTileDrawApi(realm, nullptr, nullptr, nullptr);
	DefineSceneApi(realm, nullptr);
}

void DefineShellApiForListing(Realm& realm)
{
	DefineShellApi(realm, nullptr, nullptr, nullptr, nullptr);
}

void RunWindow(const WorldSetup& setup, const ModFinder& finder, const WindowOptions& options)
{
	Window(setup, finder, options).Run();
}

} // namespace maniple
