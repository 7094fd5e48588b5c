#pragma once

#include "core/Digest.h"
#include "core/Error.h"

#include <bit>
#include <cstring>
#include <memory>

namespace maniple
{

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

constexpr std::size_t MaxVarintBytes = 10;

/// The `Encode` functions write at `out`, which must have room, and return the end of what they wrote.
template<class Plain>
inline char* EncodePlain(char* out, Plain value)
{
	std::memcpy(out, &value, sizeof value);
	return out + sizeof value;
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
inline char* EncodeVarint(char* out, std::uint64_t value)
{
	for (; value >= 0x80; value >>= 7)
		*out++ = static_cast<char>(value | 0x80);
	*out++ = static_cast<char>(value);
	return out;
}

/// A growing buffer. Hot loops `Reserve` once, encode several values and `Commit`.
class ByteWriter
{
public:
	char* Reserve(std::size_t more)
	{
		if (capacity - size < more) [[unlikely]]
			Grow(more);
		return data.get() + size;
	}

	void Commit(const char* end) { size = static_cast<std::size_t>(end - data.get()); }

	template<class Plain>
	void Put(Plain value)
	{
		Commit(EncodePlain(Reserve(sizeof value), value));
	}

	void PutVarint(std::uint64_t value) { Commit(EncodeVarint(Reserve(MaxVarintBytes), value)); }

	void PutBytes(std::string_view bytes)
	{
		if (!bytes.empty())
			std::memcpy(Reserve(bytes.size()), bytes.data(), bytes.size());
		size += bytes.size();
	}

	/// Writes the text's length, and then its bytes.
	void PutText(std::string_view text)
	{
		PutVarint(text.size());
		PutBytes(text);
	}

	std::string_view View() const { return {data.get(), size}; }
	void Clear() { size = 0; }

private:
	void Grow(std::size_t more);

	std::unique_ptr<char[]> data;
	std::size_t size = 0;
	std::size_t capacity = 0;
};

/// Stored bytes end too soon or make no sense.
class DamagedData : public Error
{
public:
	explicit DamagedData(std::string_view cause) : Error("the data is damaged: {}", cause) {}
};

/// Reads what `ByteWriter` wrote. It throws `DamagedData` rather than read past the end.
class ByteReader
{
public:
	explicit ByteReader(std::string_view bytes) : rest(bytes) {}

	template<class Plain>
	Plain Get()
	{
		Plain value;
		std::memcpy(&value, GetBytes(sizeof value).data(), sizeof value);
		return value;
	}

	std::uint64_t GetVarint();
	std::uint32_t GetVarint32();
	std::string_view GetBytes(std::uint64_t count);
	std::string_view GetText() { return GetBytes(GetVarint()); }

	std::string_view Rest() const { return rest; }

private:
	std::string_view rest;
};

} // namespace maniple
