#pragma once

#include "files/Json.h"
#include "files/Xml.h"
#include "maths/Fixed.h"
#include "script/Realm.h"

namespace maniple
{

/// The element that last set a node. Both are null for a node that came from no file.
struct Origin
{
	const std::string* file = nullptr;
	const XmlElement* element = nullptr;

	SourcePosition ToPosition() const;
};

/// A node of a resolved template. Attributes are children whose names start with `@`.
struct ParamNode
{
	std::string name; ///< Empty only for the node that stands for a missing one.
	std::string text;
	std::vector<ParamNode> children; ///< By name, in byte order.
	Origin origin;
	std::vector<Origin> earlier; ///< The elements whose text `op` or tokens have built on, the oldest first.

	/// The inverse of `ToJson`; numbers and booleans become text.
	static ParamNode FromJson(std::string name, const json::value& value);

	bool Exists() const { return !name.empty(); }
	bool IsAttribute() const { return name.starts_with('@'); }

	/// A missing child is a node with no name, text or children.
	const ParamNode& operator[](std::string_view child) const;

	/// `fallback` for a missing node. Throws, with the node's place, for text that is no number in range.
	Fixed ToFixed(Fixed fallback = {}) const;
	bool ToBool(bool fallback = false) const { return Exists() ? text == "true" || text == "1" : fallback; }

	/// As scripts see it, frozen: a string, `undefined` or an object.
	ScriptValue ToScript(Realm& realm) const;

	/// As `JSON.stringify` gives what scripts see; null in place of `undefined`.
	json::value ToJson() const;

	/// As `ToJson`, but an empty element keeps its key, with null.
	json::value ToFullJson() const;
};

} // namespace maniple
