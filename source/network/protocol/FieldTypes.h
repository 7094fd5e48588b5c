#pragma once

#include "files/Json.h"
#include "network/protocol/Limits.h"
#include "network/protocol/SanitiseText.h"

#include <vector>

/// The types for the fields of a message. Each carries its size limit, which Codec.h checks on arrival. A field may
/// also be a `bool`, an integer that is never negative, a finite `double`, a `Digest`, or a struct with a field list.
namespace maniple::protocol
{

/// Up to `Max` bytes of any value.
template<std::size_t Max>
struct Bytes : std::string
{
	Bytes() = default;
	Bytes(std::string bytes) : std::string(std::move(bytes)) {}
	Bytes(const char* bytes) : std::string(bytes) {}
};

/// Text for people to read. Both sender and receiver pass it through `SanitiseText`, which cuts it to `Max` characters.
template<std::size_t Max>
struct Text : std::string
{
	Text() = default;
	Text(const std::string& text) : std::string(SanitiseText(text, Max)) {}
	Text(const char* text) : Text(std::string(text)) {}
};

/// A JSON value whose text has up to `Max` bytes.
template<std::size_t Max>
struct Json
{
	json::value value;
};

/// Up to `Max` items.
template<class Item, std::size_t Max>
struct List : std::vector<Item>
{
};

using Name = Text<limits::NameLength>; ///< Of a person.
using LongText = Text<limits::NoticeLength>;
using ShortText = Text<128>; ///< The name of a mod, map or setting; or a key, token or hash in hex.
using Path = Bytes<4096>;
using Settings = Json<(1 << 20)>;
using EngineFingerprint = Json<2048>; ///< A script engine's `Fingerprint`.

} // namespace maniple::protocol
