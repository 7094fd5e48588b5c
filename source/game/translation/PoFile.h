#pragma once

#include "core/Error.h"
#include "game/translation/PluralRule.h"

#include <functional>
#include <map>
#include <optional>

namespace maniple
{

/// What to translate.
struct MessageKey
{
	std::string context; ///< Tells two uses of one text apart. Most have none.
	std::string text; ///< The singular, if it has a plural.
	std::optional<std::uint64_t> count; ///< Chooses the plural form.
};

/// One language's translations, from a gettext .po file. The engine reads these itself because gettext's own parser
/// is under the GPL and takes only files on disk, and other libraries take only compiled .mo files.
class PoFile
{
public:
	/// Throws, with the line, for a file that is malformed or too large.
	PoFile(std::string bytes, const std::string& file);

	/// Null if the message has no translation, or only a fuzzy one.
	const std::string* Find(const MessageKey& key) const;

	/// A warning for each entry that is left out because it is wrong.
	const std::vector<Diagnostic>& GetFaults() const { return faults; }

private:
	struct Entry;
	class Parser;

	void Add(Entry entry);
	void ReadHeader(const Entry& header);
	std::string ExplainFault(const Entry& entry) const;

	PluralRule plurals;
	std::map<std::pair<std::string, std::string>, std::vector<std::string>> forms; ///< By context and text.
	std::vector<Diagnostic> faults;
};

/// The text with each `{name}` replaced by what `lookUp` gives for the name. Where it gives nothing, the braces stay.
std::string FillPlaceholders(
	std::string_view text, const std::function<std::optional<std::string>(std::string_view name)>& lookUp);

/// The text as a string of a .po file, quotes included.
std::string QuoteForPo(std::string_view text);

} // namespace maniple
