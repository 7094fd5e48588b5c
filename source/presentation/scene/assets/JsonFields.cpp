#include "presentation/scene/assets/JsonFields.h"

#include "core/Text.h"
#include "files/Json.h"
#include "presentation/render/Canvas.h"

namespace maniple::scene
{

glm::vec4 ParseColourVector(const std::string& text)
{
	const SDL_Color colour = ParseColour(text);
	return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.F;
}

void JsonFields::Read(const JsonOutline& object, const std::string& file, const Reader& reader)
{
	JsonFields fields(object, file);
	if (!object.IsObject())
		fields.Refuse(
			"", fmt::format("{} must be an object, in braces", object.key.empty() ? "it" : Quote(object.key)));
	reader(fields);
	for (const JsonOutline& child : object.children)
		if (std::ranges::find(fields.known, child.key) == fields.known.end())
		{
			const std::string hint = Suggest(child.key, fields.known);
			fields.Refuse(child.key.c_str(),
				fmt::format("there is no key {}{}", Quote(child.key),
					hint.empty() ? "; choose from " + Join(fields.known, ", ") : hint));
		}
}

void JsonFields::Refuse(const char* key, const std::string& problem) const
{
	const JsonOutline& at = object.Find(key) ? *object.Find(key) : object;
	throw Error(file.empty() ? SourcePosition() : SourcePosition{file, at.line, at.column}, "{}", problem);
}

const JsonOutline* JsonFields::Find(const char* key)
{
	known.emplace_back(key);
	return object.Find(key);
}

float JsonFields::ReadNumber(const char* key, const JsonOutline& value, float least, float most) const
{
	const json::value parsed = ParseJson(value.text, {});
	const float number = parsed.is_number() ? static_cast<float>(parsed.to_number<double>()) : NAN;
	if (!(number >= least && number <= most))
		Refuse(key, fmt::format("{} must be a number from {} to {}", Quote(key), least, most));
	return number;
}

std::string JsonFields::ReadText(const char* key, const JsonOutline& value) const
{
	if (!value.text.starts_with('"'))
		Refuse(key, Quote(key) + " must be a string");
	return std::string(ParseJson(value.text, {}).as_string());
}

glm::vec4 JsonFields::ReadColour(const char* key, const JsonOutline& value) const
{
	const std::string text = ReadText(key, value);
	try
	{
		return ParseColourVector(text);
	}
	catch (const Error& error)
	{
		Refuse(key, error.GetDiagnostic().message);
	}
}

bool JsonFields::Get(const char* key, bool& value)
{
	const JsonOutline* given = Find(key);
	if (given && given->text != "true" && given->text != "false")
		Refuse(key, Quote(key) + " must be true or false");
	value = given ? given->text == "true" : value;
	return given != nullptr;
}

bool JsonFields::Get(const char* key, std::string& value)
{
	const JsonOutline* given = Find(key);
	if (given)
		value = ReadText(key, *given);
	return given != nullptr;
}

bool JsonFields::Get(const char* key, float& value, float least, float most)
{
	const JsonOutline* given = Find(key);
	value = given ? ReadNumber(key, *given, least, most) : value;
	return given != nullptr;
}

bool JsonFields::GetVector(const char* key, glm::vec3& value)
{
	constexpr float Limit = 10'000;
	const JsonOutline* given = Find(key);
	if (given && (given->IsObject() || given->children.size() != 3))
		Refuse(key, Quote(key) + " must be [x, y, z]");
	for (int axis = 0; given && axis < 3; ++axis)
		value[axis] = ReadNumber(key, given->children[static_cast<std::size_t>(axis)], -Limit, Limit);
	return given != nullptr;
}

bool JsonFields::GetColour(const char* key, glm::vec4& value)
{
	const JsonOutline* given = Find(key);
	value = given ? ReadColour(key, *given) : value;
	return given != nullptr;
}

bool JsonFields::GetColours(const char* key, std::vector<glm::vec4>& values)
{
	const JsonOutline* given = Find(key);
	if (!given)
		return false;
	if (given->IsObject() || given->children.empty())
		Refuse(key, Quote(key) + " must be an array of colours");
	values.clear();
	for (const JsonOutline& child : given->children)
		values.push_back(ReadColour(key, child));
	return true;
}

bool JsonFields::GetPair(const char* key, glm::vec2& value, float least, float most)
{
	const JsonOutline* given = Find(key);
	if (!given)
		return false;
	if (!given->text.starts_with('['))
		value = glm::vec2(ReadNumber(key, *given, least, most));
	else if (given->children.size() == 2)
		value = {ReadNumber(key, given->children[0], least, most), ReadNumber(key, given->children[1], least, most)};
	else
		Refuse(key, Quote(key) + " must be a number, or an array of two");
	return true;
}

void JsonFields::GetObject(const char* key, const Reader& reader, bool* isOn)
{
	const JsonOutline* given = Find(key);
	if (given && isOn)
		*isOn = given->text != "false";
	if (given && (!isOn || *isOn))
		Read(*given, file, reader);
}

void JsonFields::GetList(const char* key, const Reader& reader)
{
	constexpr std::size_t MaxLength = 256;
	const JsonOutline* given = Find(key);
	if (!given)
		return;
	if (!given->text.starts_with('['))
		return Read(*given, file, reader);
	if (given->children.size() > MaxLength)
		Refuse(key, fmt::format("{} has at most {} entries", Quote(key), MaxLength));
	for (const JsonOutline& child : given->children)
		Read(child, file, reader);
}

void JsonFields::GetTable(const char* key, const std::function<void(JsonFields&, const char*)>& reader)
{
	constexpr std::size_t MaxNames = 4096;
	GetObject(key, [&](JsonFields& table) {
		if (table.object.children.size() > MaxNames)
			Refuse(key, fmt::format("{} has at most {} entries", Quote(key), MaxNames));
		for (const JsonOutline& child : table.object.children)
			reader(table, child.key.c_str());
	});
}

} // namespace maniple::scene
