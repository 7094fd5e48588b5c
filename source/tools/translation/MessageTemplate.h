#pragma once

#include "files/Json.h"
#include "files/Mod.h"
#include "script/Realm.h"

#include <map>

namespace maniple
{

struct XmlElement;
struct JsonOutline;

/// Collects the texts that need translating, and writes them as a gettext template (.pot).
class MessageTemplate
{
public:
	MessageTemplate(ScriptEngine& engine, Log reports);

	/// Adds the texts of a mod's own files: those that scripts give to `gettext` and its kin, those that the menus
	/// show, and those of each XML element and JSON key that is among `fields`. Throws if a file cannot be parsed.
	void AddMod(const Mod& mod, const std::vector<std::string>& fields);

	/// Adds what `ForEachLabel` finds.
	void AddLabels(json::value description, const std::string& path);

	std::size_t Count() const { return messages.size(); }

	/// `project` is the name and version of what it translates. The texts are in the order in which they were found.
	std::string Write(const std::string& project) const;

private:
	struct Message
	{
		std::string context;
		std::string text;
		std::string plural;
		std::vector<std::string> comments;
		std::vector<std::string> places;
	};

	void Add(Message message, const SourcePosition& where);
	void AddScript(const std::string& text, const std::string& path);
	void AddElements(const XmlElement& element, const std::string& path, const std::vector<std::string>& fields);
	void AddKeys(
		const JsonOutline& value, const std::string& path, const std::vector<std::string>& fields, bool isWanted);

	const Log log;
	Random random = Random::FromSeed(1);
	Realm realm;
	ScriptValue findMessages;
	std::vector<Message> messages;
	std::map<std::pair<std::string, std::string>, std::size_t> indexes; ///< Into `messages`, by context and text.
};

} // namespace maniple
