#pragma once

#include "core/Error.h"

#include <vector>

namespace maniple
{

struct XmlAttribute
{
	std::string name;
	std::string value;
};

struct XmlElement
{
	std::string name; ///< With its prefix, if it has one.
	std::string text; ///< Its own pieces of text and CDATA, joined, not trimmed.
	std::vector<XmlAttribute> attributes;
	std::vector<XmlElement> children;
	std::uint32_t line = 0; ///< The position of its `<`.
	std::uint32_t column = 0;

	/// Null if it has no such attribute.
	const std::string* FindAttribute(std::string_view attribute) const;

	/// The element as XML, its own text before its children.
	std::string ToString() const;
};

/// The root element. Errors name `file`. Entity declarations are refused: they can read other files or fill the memory.
XmlElement ParseXml(std::string_view bytes, const std::string& file);

/// Throws as `ParseXml` does, but builds nothing.
void CheckXml(std::string_view bytes, const std::string& file);

} // namespace maniple
