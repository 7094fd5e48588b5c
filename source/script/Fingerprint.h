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
	std::map<std::string, std::string> results; ///< A digest of each probe's result, by the probe's name.

	json::object ToJson() const;

	/// Accepts any value, because it may come from the network. A value that is no fingerprint gives an empty one.
	static Fingerprint FromJson(const json::value& value);
};

/// An engine's fingerprint. The first call runs js/Probes.js, and later calls reuse the result.
const Fingerprint& GetFingerprint(ScriptEngine& engine);

/// A warning that names the probes whose results differ; empty if none does. `whose` is the subject of the sentence,
/// such as "the host".
std::string DescribeMismatch(const Fingerprint& ours, const Fingerprint& theirs, std::string_view whose);

} // namespace maniple
