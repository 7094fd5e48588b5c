#pragma once

#include "files/JsonOutline.h"

#include <functional>
#include <glm/glm.hpp>

namespace maniple::scene
{

/// Reads "#rrggbb" or "#rrggbbaa", and throws for any other text.
glm::vec4 ParseColourVector(const std::string& text);

/// Reads the keys of a JSON object into variables. An absent key leaves its variable as it is. A wrong value throws,
/// with its line if it came from a file.
class JsonFields
{
public:
	using Reader = std::function<void(JsonFields&)>;

	/// Has `reader` read an object, and then throws for any key that it did not ask for. `file` may be empty.
	static void Read(const JsonOutline& object, const std::string& file, const Reader& reader);

	/// Each returns whether the key is there.
	bool Get(const char* key, bool& value);
	bool Get(const char* key, std::string& value);
	bool Get(const char* key, float& value, float least, float most);
	bool GetVector(const char* key, glm::vec3& value);
	bool GetColour(const char* key, glm::vec4& value);
	bool GetColours(const char* key, std::vector<glm::vec4>& values);

	/// Two numbers, or one that stands for both.
	bool GetPair(const char* key, glm::vec2& value, float least, float most);

	/// Reads an object. If there is an `isOn`, the object sets it, and `false` in its place clears it.
	void GetObject(const char* key, const Reader& reader, bool* isOn = nullptr);

	/// Reads each object of an array, or one object that stands alone.
	void GetList(const char* key, const Reader& reader);

	/// Has `reader` read each key of an object whose keys are the user's own names.
	void GetTable(const char* key, const std::function<void(JsonFields& table, const char* name)>& reader);

	/// Throws, at the key if it is there.
	[[noreturn]] void Refuse(const char* key, const std::string& problem) const;

private:
	JsonFields(const JsonOutline& read, const std::string& name) : object(read), file(name) {}

	const JsonOutline* Find(const char* key);
	float ReadNumber(const char* key, const JsonOutline& value, float least, float most) const;
	std::string ReadText(const char* key, const JsonOutline& value) const;
	glm::vec4 ReadColour(const char* key, const JsonOutline& value) const;

	const JsonOutline& object;
	const std::string& file;
	std::vector<std::string> known; ///< The keys that have been asked for.
};

} // namespace maniple::scene
