#pragma once

#include "files/FileSystem.h"
#include "files/Json.h"

namespace maniple
{

/// An element of one of Tiled's files, with the fields of its JSON format. Each method throws, with the file and line,
/// if a field does not fit. It must not outlive its document.
class TiledNode
{
public:
	TiledNode(const json::object& own, const std::string& path) : fields(&own), file(&path) {}

	SourcePosition Where() const;

	/// Null if it has no such field.
	const json::value* Find(std::string_view key) const;
	bool Has(std::string_view key) const { return Find(key) != nullptr; }

	std::string Text(std::string_view key, std::string_view otherwise = "") const;
	bool Flag(std::string_view key, bool otherwise = false) const;
	double Number(std::string_view key, double otherwise = 0) const;

	/// With no `otherwise`, the field is required.
	std::int64_t Whole(
		std::string_view key, std::int64_t min, std::int64_t max, std::optional<std::int64_t> otherwise = {}) const;

	/// The index of the field's text among `choices`. The first is the default.
	std::size_t Choice(std::string_view key, std::initializer_list<std::string_view> choices) const;

	/// 0xRRGGBBAA.
	std::optional<std::uint32_t> Colour(std::string_view key) const;

	/// A path from this file, as a path within the mods. It starts with `../` or `/` if it leads out of them.
	std::string Path(std::string_view key) const;

	std::optional<TiledNode> Child(std::string_view key) const;
	std::vector<TiledNode> Children(std::string_view key) const;

	/// The custom properties, by name. A colour becomes "#rrggbbaa", and a file a path within the mods.
	json::object ReadProperties() const;

private:
	json::value ReadPropertyValue() const;
	[[noreturn]] void Refuse(std::string_view key, std::string_view expected) const;

	const json::object* fields;
	const std::string* file;
};

/// A map, a tile set or an object template, in XML or in JSON.
class TiledDocument
{
public:
	/// `kind` is "map", "tileset" or "template". Throws if the file is of no such kind.
	TiledDocument(std::string_view text, std::string path, std::string_view kind);
	TiledDocument(const TiledDocument&) = delete;
	TiledDocument& operator=(const TiledDocument&) = delete;

	TiledNode GetRoot() const { return {root, file}; }

private:
	const std::string file;
	json::object root;
};

/// "#rrggbbaa".
std::string ColourToText(std::uint32_t colour);

} // namespace maniple
