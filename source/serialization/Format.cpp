#include "serialization/Format.h"

#include <algorithm>

namespace maniple
{

Layout::Layout(
	ObjectKind kind, Integrity integrity, std::string_view className, std::size_t keyCount, std::string_view keys)
{
	ByteWriter out;
	out.Put(kind);
	out.Put(integrity);
	out.PutText(className);
	out.PutVarint(keyCount);
	out.PutBytes(keys);
	bytes = out.View();
	digest = Digest::Of(bytes);
}

Layout::Layout(const std::vector<std::string_view>& fieldNames)
{
	ByteWriter keys;
	for (const std::string_view name : fieldNames)
	{
		keys.Put<std::uint8_t>(0);
		PutTagged(keys, Tag::Latin1, name);
	}
	*this = Layout(ObjectKind::Plain, Integrity::Open, "", fieldNames.size(), keys.View());
}

void PutString(ByteWriter& out, std::u16string_view text)
{
	if (std::any_of(text.begin(), text.end(), [](char16_t unit) { return unit > 0xFF; }))
		return PutTagged(out, Tag::Utf16, {reinterpret_cast<const char*>(text.data()), text.size() * 2});
	out.Put(Tag::Latin1);
	out.PutVarint(text.size());
	out.Commit(std::transform(
		text.begin(), text.end(), out.Reserve(text.size()), [](char16_t unit) { return static_cast<char>(unit); }));
}

} // namespace maniple
