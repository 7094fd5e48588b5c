#pragma once

#include "files/Json.h"
#include "script/ScriptEngine.h"

#include <map>

namespace maniple
{

/// How a script engine behaves, found by running probes. Builds that agree in it run scripts alike.
struct Fingerprint
{
	std::string engine; ///< Such as "SpiderMonkey 128". It is shown, and not compared.
	std::map<std::string, std::string> results; ///< A digest for each probe, by what it tries.

	json::object ToJson() const;

	/// Anything is taken, because it may come from a stranger. What is no fingerprint gives an empty one.
	static Fingerprint FromJson(const json::value& value);
};

/// The first call for an engine runs js/Probes.js.
const Fingerprint& GetFingerprint(ScriptEngine& engine);

/// Empty if the two agree, or `theirs` is empty. `whose` is the subject of the sentence, such as "the host".
std::string DescribeMismatch(const Fingerprint& ours, const Fingerprint& theirs, std::string_view whose);

} // namespace maniple
