#include "presentation/Window.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "core/Sandbox.h"
#include "files/Disk.h"
#include "network/match/NetworkSession.h"
#include "presentation/window/Input.h"
#include "presentation/panels/Panels.h"
#include "presentation/ui/SessionController.h"
#include "script/Convert.h"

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
		audio(setup.log),
		userFiles(log), devices{setup.engine, canvas, audio, userFiles, options.interfaceFolder, log}, context{setup,
																										   finder,
																										   userFiles},
		panels(display), stage(context, devices)
	{
		// The display and the sound are connected, and no script has run yet.
		platform::EndDesktopSetup();
		context.setup.log = log;
		context.setup.profile = &phases;
		ScriptFiles scripts = ReadInterfaceFolder(options.interfaceFolder, "library");
		std::ranges::move(ReadInterfaceFolder(options.interfaceFolder, "shell"), std::back_inserter(scripts));
		shell = std::make_unique<InterfaceScripts>(
			setup.engine, setup.log, scripts, [&](Realm& realm) { DefineShellApi(realm); });
		if (options.first)
			stage.Open(options.first);
		ShowSession();
		if (stage.interface && options.ticks)
			lastTick = std::uint64_t{stage.session->GetMatch().GetTick()} + *options.ticks;
	}

	Window(const Window&) = delete;
	Window& operator=(const Window&) = delete;

	/// Saves the running game, however the window has come to close.
	~Window() { stage.Close(); }

	void Run()
	{
		platform::CatchStopRequests();
		if (!options.screenshot.empty())
			TakeScreenshot();
		else
			while (!closing && !platform::StopRequested() && !IsAtLastTick())
				RunFrame();
		if (stage.session)
			options.beforeClose(*stage.session);
	}

private:
	/// What is logged also shows in the window.
	Log WithNotices(const Log& console)
	{
		return console.WithReporter([this, console](const Diagnostic& diagnostic) {
			console.Report(diagnostic);
			constexpr std::size_t MaxInFrame = 8;
			if (const std::string place = diagnostic.where.ToString(); notices.size() < MaxInFrame)
				notices.push_back({{"severity", SeverityName(diagnostic.severity)},
					{"text", (place.empty() ? "" : place + ": ") + diagnostic.message}});
		});
	}

	void DefineShellApi(Realm& realm)
	{
		devices.DefineApi(realm, "shell");
		const ScriptValue api = realm.NewObject();
		realm.Global().Define("Shell", api);
		stage.DefineLists(realm, api);
		// They wait for the end of the frame, because most replace what is being drawn.
		DefineFunction(realm, api, "GetTitle", [] { return std::string(GetProduct().title); });
		DefineFunction(realm, api, "Request",
			[this](const std::string& type, const ScriptValue& request) { requests.emplace_back(type, request); });
	}

	void Handle(const std::string& type, const ScriptValue& request)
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
			audio.SetVolumes(request.Get("sound").AsNumber(), request.Get("music").AsNumber());
			display.SetFullScreen(request.Get("fullScreen").IsTruthy() && options.screenshot.empty());
		}
		else
			stage.Handle(type, request);
	}

	void ShowSession()
	{
		stage.Show();
		const bool namesGame = stage.interface && GetProduct().game.empty();
		if (const std::string next =
				(namesGame ? stage.interface->GetName() + " - " : "") + std::string(GetProduct().title);
			std::exchange(title, next) != next)
			display.SetTitle(title);
	}

	bool IsAtLastTick() const { return stage.interface && stage.session->GetMatch().GetTick() >= lastTick; }

	bool AfterTick()
	{
		Match& match = stage.session->GetMatch();
		if (stage.interface)
			stage.interface->AddEvents(match.GetWorld().GetEvents());
		panels.EndTick(match.GetWorld(), phases);
		if (options.screenshot.empty())
			stage.AfterTick();
		options.afterTick(match);
		return !IsAtLastTick();
	}

	void StepOnce()
	{
		if (stage.session && stage.session->IsPaused() && stage.session->Step())
			AfterTick();
	}

	void TakeScreenshot()
	{
		while (stage.session && options.ticks && !IsAtLastTick() && stage.session->Step())
			AfterTick();
		if (stage.session && stage.session->GetFailure())
			throw Error("the game failed at tick {}, so there is no picture", stage.session->GetMatch().GetTick() + 1);
		// Widgets take their places from the frame before.
		for (int i = 0; i < 2; ++i)
			Draw(0, 1);
		WriteFileAtomically(options.screenshot, display.Capture());
	}

	void RunFrame()
	{
		const double seconds = std::exchange(frameWatch, {}).Seconds();
		for (SDL_Event event; SDL_PollEvent(&event);)
		{
			closing = closing || event.type == SDL_QUIT;
			if (!panels.Take(event))
				input.Take(event);
		}
		if (stage.interface)
			panels.Watch(*stage.session);
		if (stage.session)
			stage.session->Advance(seconds, [&] { return AfterTick(); });
		const auto* network = dynamic_cast<const NetworkSession*>(stage.session.get());
		closing = closing || (options.closeWhenOver && network && network->GetOutcome());
		userFiles.Poll();
		ShowSession();
		Draw(seconds, stage.interface ? stage.session->GetProgress() : 1);
		if (stage.interface && panels.Draw(*stage.session, canvas))
			StepOnce();
		Attempt([&] {
			if (!std::exchange(wantsScreenshot, false))
				return;
			const std::filesystem::path path = userFiles.NewPath("screenshots", std::string(GetProduct().name), ".png");
			WriteFileAtomically(path, display.Capture());
			log.Note("saved a screenshot as " + path.filename().string());
		});
		display.Present();
		for (const auto& request : std::exchange(requests, {}))
			Attempt([&] { Handle(request.first, request.second); });
		ShowSession();
		// Without vertical sync, nothing else keeps the loop from spinning.
		SDL_DisplayMode mode{};
		SDL_GetWindowDisplayMode(display.GetWindow(), &mode);
		const double rate =
			options.framesPerSecond > 0 ? options.framesPerSecond : 1.1 * std::max(mode.refresh_rate, 60);
		std::this_thread::sleep_for(std::chrono::duration<double>(1 / rate - frameWatch.Seconds()));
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
			{"seconds", seconds}, {"time", age += seconds}, {"paused", stage.session && stage.session->IsPaused()}});
		if (stage.interface)
		{
			json::object own = frame;
			if (menuIsOpen)
				for (const auto& [key, value] : Input().Collect())
					own[key] = value;
			stage.interface->DrawFrame(own, progress);
			Attempt([&] { stage.WriteSaves(&display); });
		}
		frame["game"] = stage.Describe();
		frame["notices"] = std::exchange(notices, {});
		menuIsOpen = shell->DrawFrame(frame, "[]", nullptr, 1);
		canvas.Unclip();
		canvas.EndFrame();
	}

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
	const Log log;
	Profile phases;
	Display display;
	Canvas canvas;
	Audio audio;
	Input input;
	UserFiles userFiles;
	const Devices devices;
	SessionContext context;
	Panels panels;
	Stage stage;
	std::unique_ptr<InterfaceScripts> shell;
	std::vector<std::pair<std::string, ScriptValue>> requests;
	std::string title;
	Stopwatch frameWatch;
	double age = 0; ///< Seconds.
	std::uint64_t lastTick = UINT64_MAX;
	bool menuIsOpen = false;
	bool wantsScreenshot = false;
	bool closing = false;
};

} // namespace

void RequireWindow() {}

void RunWindow(const WorldSetup& setup, const ModFinder& finder, const WindowOptions& options)
{
	Window(setup, finder, options).Run();
}

} // namespace maniple
