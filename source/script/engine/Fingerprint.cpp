#include "script/Fingerprint.h"

#include "core/Text.h"
#include "script/engine/Internals.h"

namespace maniple
{

extern const char* const ProbesScript;

namespace
{

Fingerprint RunProbes(ScriptEngine& engine)
{
	// A debugger is to see only the realms of mods.
	const auto restore = [&](ScriptWatcher* watcher) { engine.GetInternals().watcher = watcher; };
	const std::unique_ptr<ScriptWatcher, decltype(restore)> watcher(
		std::exchange(engine.GetInternals().watcher, nullptr), restore);
	const Log log = Log::Console();
	Random random;
	Realm realm(engine, log, random);
	const ScriptValue results = realm.RunInternal("probes", ProbesScript, {});
	Fingerprint fingerprint{fmt::format("SpiderMonkey {}", MOZJS_MAJOR_VERSION), {}};
	for (const std::string& name : results.Keys())
		fingerprint.results[name] = Digest::Of(results.Get(name).ToText()).ToHex().substr(0, 8);
	return fingerprint;
}

} // namespace

json::object Fingerprint::ToJson() const
{
	json::object digests;
	for (const auto& [name, digest] : results)
		digests[name] = digest;
	return {{"engine", engine}, {"results", digests}};
}

Fingerprint Fingerprint::FromJson(const json::value& value)
{
	const json::object* object = value.if_object();
	const json::value* engine = object ? object->if_contains("engine") : nullptr;
	const json::value* results = object ? object->if_contains("results") : nullptr;
	if (!engine || !engine->is_string() || !results || !results->is_object())
		return {};
	Fingerprint fingerprint{std::string(engine->get_string()), {}};
	for (const auto& [name, digest] : results->get_object())
		fingerprint.results[name] = digest.is_string() ? std::string(digest.get_string()) : "";
	return fingerprint;
}

const Fingerprint& GetFingerprint(ScriptEngine& engine)
{
	std::optional<Fingerprint>& kept = engine.GetInternals().fingerprint;
	return kept ? *kept : kept.emplace(RunProbes(engine));
}

std::string DescribeMismatch(const Fingerprint& ours, const Fingerprint& theirs, std::string_view whose)
{
	// A probe that only one of two releases has says nothing.
	std::vector<std::string> differences;
	for (const auto& [name, digest] : ours.results)
		if (const auto other = theirs.results.find(name); other != theirs.results.end() && other->second != digest)
			differences.push_back(name);
	if (differences.empty())
		return {};
	return fmt::format("{} has {}, which differs from {} in: {}; only a mod that relies on these plays differently",
		whose, Quote(theirs.engine), Quote(ours.engine), Join(differences, ", "));
}

} // namespace maniple
