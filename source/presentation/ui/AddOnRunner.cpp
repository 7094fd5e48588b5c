#include "presentation/ui/AddOnRunner.h"

#include "core/Text.h"
#include "script/Convert.h"
#include "script/PrivateScope.h"
#include "script/ScriptLoader.h"

#include <charconv>

namespace maniple
{
namespace
{

/// The reverse of `SourcePosition::ToString`.
SourcePosition ParseSourcePosition(std::string_view text)
{
	SourcePosition where;
	for (std::size_t colon = 0; where.column == 0 && (colon = text.rfind(':')) != std::string_view::npos;)
	{
		std::uint32_t number = 0;
		const char* end = text.data() + text.size();
		if (std::from_chars(text.data() + colon + 1, end, number).ptr != end || number == 0)
			break;
		where.column = std::exchange(where.line, number);
		text = text.substr(0, colon);
	}
	where.file = text;
	return where;
}

/// The place of a diagnostic and then those of its stack, without the engine's own scripts.
std::vector<SourcePosition> ListModFrames(const Diagnostic& diagnostic)
{
	constexpr std::string_view Start = "\n  at ";
	std::vector<SourcePosition> frames{diagnostic.where};
	const std::string_view details = diagnostic.details;
	for (std::size_t at = 0; (at = details.find(Start, at)) != std::string_view::npos;)
	{
		at += Start.size();
		std::string_view line = details.substr(at, details.find('\n', at) - at);
		line = line.substr(0, line.find(", again and again"));
		if (const std::size_t open = line.find(" ("); line.ends_with(')') && open != std::string_view::npos)
			line = line.substr(open + 2, line.size() - open - 3);
		frames.push_back(ParseSourcePosition(line));
	}
	std::erase_if(
		frames, [](const SourcePosition& each) { return each.file.empty() || each.file.starts_with("interface/"); });
	return frames;
}

} // namespace

AddOnRunner::AddOnRunner(Realm& target, Log reports, InterfaceMods given) :
	realm(target), log(std::move(reports)), mods(std::move(given))
{
}

void AddOnRunner::ConnectLibrary()
{
	json::array entries;
	for (const AddOnInterface& addOn : mods.plan.addOns)
		entries.emplace_back(DescribeAddOn(*addOn.mod, addOn.declared)).as_object()["needs"] =
			json::array(addOn.needs.begin(), addOn.needs.end());
	const ScriptValue host = realm.NewObject();
	host.Define("addOns", realm.ParseJson(SerializeJson(entries)));
	DefineFunction(realm, host, "DescribeCaller", [this] {
		const std::vector<SourcePosition> frames = ListModFrames(realm.DescribeHere({}));
		ScriptValue caller = realm.NewObject();
		caller.Define("owner", ToScript(realm, running.empty() ? GameOwner : running.back()));
		caller.Define("script", realm.NewString(loading.empty() ? "~" : loading));
		caller.Define("origin", realm.NewString(frames.empty() ? "" : frames.front().ToString()));
		return caller;
	});
	DefineFunction(realm, host, "ListCallers", [this] {
		std::vector<InterfaceOwner> callers;
		for (const SourcePosition& frame : ListModFrames(realm.DescribeHere({})))
			if (mods.plan.files.Exists(frame.file))
				callers.push_back(mods.plan.Find(frame.file).author);
		callers.insert(callers.end(), running.rbegin(), running.rend());
		return callers;
	});
	DefineFunction(
		realm, host, "Run", [this](InterfaceOwner owner, const std::string& origin, const ScriptValue& action) {
			Run(owner, origin, [&] { action.Call(); });
		});
	DefineFunction(realm, host, "Suggest",
		[](const std::string& word, const std::vector<std::string>& candidates) { return Suggest(word, candidates); });
	DefineSettings(host);
	realm.Run("maniple:add-ons", "GuiAddOns", ScriptScope::Global).Define("host", host);
	WatchClipping();
}

void AddOnRunner::DefineSettings(const ScriptValue& host)
{
	const auto keyOf = [this](InterfaceOwner owner, std::string_view kind) {
		if (owner < 0 || owner >= std::ssize(mods.plan.addOns))
			throw Error("there is no add-on {}", owner);
		return AddOnSettingsKey(kind, mods.plan.GetAddOn(owner).mod->name);
	};
	DefineFunction(realm, host, "Recall", [this, keyOf](InterfaceOwner owner, const std::string& kind) {
		return realm.ParseJson(
			mods.userFiles ? SerializeJson(mods.userFiles->Recall("shell", keyOf(owner, kind))) : "null");
	});
	DefineFunction(realm, host, "StoreOptions", [this, keyOf](InterfaceOwner owner, const ScriptValue& options) {
		// They share a file with the player's other settings, which an add-on must not be able to fill.
		constexpr std::size_t MaxBytes = 16 << 10;
		const std::string text = options.ToJson();
		if (text.size() > MaxBytes)
			throw Error("an add-on's options may take at most {} KiB; keep larger data in Storage", MaxBytes >> 10);
		if (mods.userFiles)
			mods.userFiles->Store("shell", keyOf(owner, "options"), ParseJson(text, {}));
	});
}

void AddOnRunner::WatchClipping()
{
	const ScriptValue draw = realm.Global().Get("Draw");
	drawClip = draw.Get("Clip");
	drawUnclip = draw.Get("Unclip");
	draw.Define("Clip", realm.NewFunction("Clip", [this](const Arguments& arguments) {
		SetClip(Clip{arguments[0], arguments[1], arguments[2], arguments[3]});
		return ScriptValue();
	}));
	// Whatever `clip` says, since a render target has a clip of its own.
	DefineFunction(realm, draw, "Unclip", [this] {
		drawUnclip.Call();
		clip.reset();
	});
}

void AddOnRunner::SetClip(std::optional<Clip> wanted)
{
	if (wanted)
		drawClip.Apply({}, *wanted);
	else if (clip)
		drawUnclip.Call();
	clip = std::move(wanted);
}

void AddOnRunner::LoadScripts()
{
	const InterfacePlan& plan = mods.plan;
	// An add-on that only replaces the game's files needs no scope, and those run as if they were the game's own.
	std::map<InterfaceOwner, PrivateScope> scopes;
	for (const auto& [path, file] : plan.addOnFiles)
		if (path.ends_with(".js") && file.partOf != GameOwner)
			scopes.try_emplace(file.author, realm);
	for (const auto& [path, file] : plan.addOnFiles)
		if (scopes.contains(file.author))
			scopes.at(file.author).Adopt(path);
	for (InterfaceOwner owner = 0; const AddOnInterface& addOn : plan.addOns)
	{
		if (addOn.fault)
			SwitchOff(owner, *addOn.fault, {});
		++owner;
	}

	for (const std::string& path : plan.scripts)
	{
		const InterfaceFile file = plan.Find(path);
		const InterfaceOwner owner = file.partOf == GameOwner ? GameOwner : file.author;
		if (IsOff(owner))
			continue;
		loaded.insert(owner);
		loading = path;
		Run(owner, path, [&] {
			RunScript(realm, plan.files, path, ScriptScope::Global);
			if (!scopes.contains(file.author))
				return;
			const ScriptValue names = scopes.at(file.author).TakeNewNames();
			if (file.partOf == GameOwner)
				return PrivateScope::MakeGlobal(realm, names);
			for (auto& [other, scope] : scopes)
				if (other != file.author &&
					(other == file.partOf || plan.Needs(other, file.author) || plan.Needs(other, file.partOf)))
					scope.Inherit(names);
		});
	}
	loading.clear();
}

bool AddOnRunner::IsOff(InterfaceOwner owner) const
{
	return owner != GameOwner &&
		(owner < 0 || owner >= std::ssize(mods.plan.addOns) ||
			mods.failures.contains(mods.plan.GetAddOn(owner).mod->name));
}

void AddOnRunner::Run(InterfaceOwner owner, const std::string& origin, const std::function<void()>& action)
{
	if (IsOff(owner))
		return;
	std::optional<Clip> outer = clip;
	running.push_back(owner);
	try
	{
		action();
		running.pop_back();
	}
	catch (const Error& error)
	{
		running.pop_back();
		// Once the time is up, no script runs until every one has returned.
		const bool isFatal = dynamic_cast<const FatalError*>(&error) != nullptr;
		const InterfaceOwner failed = std::exchange(stoppedIn, std::nullopt).value_or(owner);
		if (isFatal && !running.empty())
		{
			stoppedIn = failed;
			throw;
		}
		const InterfaceOwner culprit = FindCulprit(error.GetDiagnostic(), failed);
		if (culprit == GameOwner)
			throw;
		const auto isFatalFor = [&](std::string_view cause) {
			return isFatal && error.GetDiagnostic().message.find(cause) != std::string::npos;
		};
		if (isFatalFor("--script-timeout") && loading.empty() && stalledOnce.insert(culprit).second)
		{
			log.Warn(error.GetDiagnostic().where,
				fmt::format("{}; the add-on {} is switched off if that happens again", error.GetDiagnostic().message,
					Quote(mods.plan.GetAddOn(culprit).mod->name)));
			return SetClip(std::move(outer));
		}
		SwitchOff(culprit, error.GetDiagnostic(), failed == owner ? origin : "");
		needsRestart = needsRestart || culprit != failed || isFatalFor("memory");
		if (needsRestart && isFatal)
			return;
		return SetClip(std::move(outer));
	}
	if (owner != GameOwner)
		SetClip(std::move(outer));
}

void AddOnRunner::RunJobs(InterfaceOwner owner, const std::string& origin)
{
	// Each call throws for one rejection. A job may be that of a panel, which ran within the game's code.
	for (bool isDone = false; !isDone;)
		try
		{
			// As one run, so that an endless chain of promises meets the time limit.
			const ScriptEngine::TimedScope timed(realm.GetEngine());
			realm.RunJobs();
			isDone = true;
		}
		catch (const Error& error)
		{
			const InterfaceOwner culprit = FindCulprit(error.GetDiagnostic(), owner);
			if (culprit == GameOwner)
				throw;
			isDone = IsOff(culprit) && dynamic_cast<const FatalError*>(&error);
			needsRestart = needsRestart || isDone;
			SwitchOff(culprit, error.GetDiagnostic(), origin);
		}
}

InterfaceOwner AddOnRunner::FindCulprit(const Diagnostic& error, InterfaceOwner owner) const
{
	// Code of another add-on is on the stack if that has wrapped a function, or handed over one of its own. One that
	// the owner depends on has more likely been called wrongly.
	for (const SourcePosition& frame : ListModFrames(error))
		if (const auto [author, partOf] = mods.plan.Find(frame.file); partOf != GameOwner && loaded.contains(author))
			return mods.plan.Needs(owner, author) ? owner : author;
	return owner;
}

void AddOnRunner::SwitchOff(InterfaceOwner owner, Diagnostic cause, const std::string& origin)
{
	if (IsOff(owner))
		return;
	const std::vector<SourcePosition> frames = ListModFrames(cause);
	const auto own = std::ranges::find_if(frames, [&](const SourcePosition& frame) {
		return frame.file.ends_with(".json") || mods.plan.Find(frame.file).author == owner;
	});
	if (own != frames.end())
		cause.where = *own;
	else if (!origin.empty() && (frames.empty() || loading.empty()))
		cause.where = ParseSourcePosition(origin);
	const std::string& name = mods.plan.GetAddOn(owner).mod->name;
	cause.message = fmt::format("the interface of the add-on {} is switched off: {}", Quote(name), cause.message);
	log.Report(mods.failures.emplace(name, std::move(cause)).first->second);
}

} // namespace maniple
