#include "tools/translation/MessageTemplate.h"

#include "core/Text.h"
#include "files/JsonOutline.h"
#include "files/PlainText.h"
#include "files/Xml.h"
#include "game/translation/ModTranslations.h"
#include "script/SyntaxTrees.h"

namespace maniple
{

extern const char* const FindMessagesScript;

namespace
{

constexpr std::string_view PotHeader = R"(msgid ""
msgstr ""
{}
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";

bool HoldsMenuLabels(std::string_view path)
{
	return path == "mod.json" || path == "gui/game.json" || path == "gui/game.patch.json" || path == "gui/addon.json";
}

bool HasPlaceholder(const std::string& text)
{
	return FillPlaceholders(text, [](std::string_view) { return ""; }) != text;
}

} // namespace

MessageTemplate::MessageTemplate(ScriptEngine& engine, Log reports) :
	log(std::move(reports)), realm(engine, log, random)
{
	DefineParser(realm);
	findMessages = realm.RunInternal("strings", FindMessagesScript, {});
}

void MessageTemplate::Add(Message message, const SourcePosition& where)
{
	if (message.text.empty())
		return;
	const auto [entry, isNew] = indexes.try_emplace({message.context, message.text}, messages.size());
	Message& known = isNew ? messages.emplace_back(Message{message.context, message.text}) : messages[entry->second];
	if (known.plural.empty())
		known.plural = message.plural;
	for (std::string& comment : message.comments)
		if (!comment.empty() && std::ranges::count(known.comments, comment) == 0)
			known.comments.push_back(std::move(comment));
	if (std::string place = where.ToString(); known.places.empty() || known.places.back() != place)
		known.places.push_back(std::move(place));
}

void MessageTemplate::AddScript(const std::string& text, const std::string& path)
{
	if (text.find("gettext") == std::string::npos)
		return;
	const ScriptValue found = findMessages.Call({realm.NewString(text), realm.NewString(path)});
	for (std::uint32_t i = 0; i < found.Length(); ++i)
	{
		const ScriptValue each = found.At(i);
		const auto read = [&](const char* key) { return each.Get(key).IsString() ? each.Get(key).ToText() : ""; };
		const SourcePosition where{path, static_cast<std::uint32_t>(each.Get("line").AsNumber())};
		if (!read("fault").empty())
			log.Warn(where, read("fault"));
		Add({read("context"), read("text"), read("plural"), {read("comment")}}, where);
	}
}

void MessageTemplate::AddLabels(json::value description, const std::string& path)
{
	ForEachLabel(description, [&](const json::string& label) { Add({.text = std::string(label)}, {path}); });
}

void MessageTemplate::AddElements(
	const XmlElement& element, const std::string& path, const std::vector<std::string>& fields)
{
	if (std::ranges::count(fields, element.name) > 0)
		Add({.text = std::string(Trim(element.text))}, {path, element.line});
	for (const XmlElement& child : element.children)
		AddElements(child, path, fields);
}

void MessageTemplate::AddKeys(
	const JsonOutline& value, const std::string& path, const std::vector<std::string>& fields, bool isWanted)
{
	if (isWanted && value.text.starts_with('"'))
		Add({.text = std::string(ParseJson(value.text, {path}).as_string())}, {path, value.line});
	for (const JsonOutline& child : value.children)
		AddKeys(child, path, fields, value.IsObject() ? std::ranges::count(fields, child.key) > 0 : isWanted);
}

void MessageTemplate::AddMod(const Mod& mod, const std::vector<std::string>& fields)
{
	std::map<std::string, const FileSource*> sources;
	for (const std::shared_ptr<const FileSource>& source : mod.sources)
		for (const std::string& path : source->List())
			if (!path.starts_with("node_modules/") && path.find("tests/") == std::string::npos)
				sources[path] = source.get();
	for (const auto& entry : sources)
	{
		const std::string& path = entry.first;
		const auto read = [&] { return NormaliseFile(path, entry.second->Read(path)); };
		const bool isData = !fields.empty() && path.find('/') != std::string::npos && !path.ends_with("config.json");
		if (path.ends_with(".js"))
			AddScript(read(), path);
		else if (HoldsMenuLabels(path))
			AddLabels(ParseJson(DecodeWindowsBytes(read()), {path}), path);
		else if (isData && path.ends_with(".xml"))
			AddElements(ParseXml(read(), path), path, fields);
		else if (isData && path.ends_with(".json"))
			AddKeys(OutlineJson(read(), path), path, fields, false);
	}
}

std::string MessageTemplate::Write(const std::string& project) const
{
	std::string pot = fmt::format(PotHeader, QuoteForPo("Project-Id-Version: " + project + "\n"));
	for (const Message& message : messages)
	{
		pot += "\n";
		for (const std::string& comment : message.comments)
			pot += "#. " + comment + "\n";
		pot += "#: " + Join(message.places, " ") + "\n";
		// With this flag, translators' tools check the placeholders.
		if (HasPlaceholder(message.text + message.plural))
			pot += "#, python-brace-format\n";
		if (!message.context.empty())
			pot += "msgctxt " + QuoteForPo(message.context) + "\n";
		pot += "msgid " + QuoteForPo(message.text) + "\n";
		pot += message.plural.empty()
			? "msgstr \"\"\n"
			: "msgid_plural " + QuoteForPo(message.plural) + "\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
	}
	return pot;
}

} // namespace maniple
