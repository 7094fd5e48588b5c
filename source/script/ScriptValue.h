#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maniple
{

class Realm;

/// A script's value, kept alive for C++. It must not outlive its realm.
/// Whatever a script throws in one of these calls is thrown here as an `Error`.
class ScriptValue
{
public:
	/// `undefined`.
	ScriptValue() = default;
	static ScriptValue Null() { return ScriptValue(NullBits); }
	static ScriptValue Boolean(bool value) { return ScriptValue(value ? TrueBits : FalseBits); }
	static ScriptValue Number(double value)
	{
		return ScriptValue(std::isnan(value) ? NaNBits : std::bit_cast<std::uint64_t>(value));
	}

	ScriptValue(const ScriptValue& other) : realm(other.realm), bits(realm ? other.CopyRoot() : other.bits) {}
	ScriptValue(ScriptValue&& other) noexcept : ScriptValue() { Swap(other); }
	ScriptValue& operator=(ScriptValue other) noexcept
	{
		Swap(other);
		return *this;
	}
	~ScriptValue()
	{
		if (realm)
			Release();
	}

	bool IsUndefined() const { return bits == UndefinedBits; }
	bool IsNull() const { return bits == NullBits; }
	bool IsNumber() const { return !realm && bits < UndefinedBits; }
	bool IsBoolean() const { return bits == FalseBits || bits == TrueBits; }
	bool IsString() const;
	bool IsObject() const;
	bool IsFunction() const;
	bool IsArray() const;

	/// Throws if the value is not a number.
	double AsNumber() const
	{
		if (!IsNumber())
			RefuseAsNumber();
		return std::bit_cast<double>(bits);
	}

	/// Whether a script's `if` would count the value as true.
	bool IsTruthy() const;

	/// As `String(value)` gives it, in UTF-8.
	std::string ToText() const;

	/// For messages: "undefined", "the string \"5\"", "an object".
	std::string Describe() const;

	/// As `JSON.stringify` gives it, but "null" where that gives nothing.
	std::string ToJson() const;

	ScriptValue Get(std::string_view key) const;
	ScriptValue At(std::uint32_t index) const;
	std::uint32_t Length() const;
	std::vector<std::string> Keys() const;

	enum class Access
	{
		Writable,
		ReadOnly
	};

	/// Makes an own, enumerable property.
	void Define(std::string_view key, const ScriptValue& value, Access access = Access::Writable) const;
	void Freeze() const;

	ScriptValue Apply(const ScriptValue& self, std::span<const ScriptValue> arguments) const;

	ScriptValue Call(std::initializer_list<ScriptValue> arguments = {}) const { return Apply({}, arguments); }

	/// Throws if there is no such method.
	ScriptValue CallMethod(std::string_view name, std::initializer_list<ScriptValue> arguments = {}) const;

private:
	friend class RealmScope;

	// A number's bits are those of its double. The other values take patterns of NaNs, which `Number` never stores.
	// This header can so test and make them inline, without SpiderMonkey's.
	static constexpr std::uint64_t NaNBits = 0x7FF8'0000'0000'0000;
	static constexpr std::uint64_t UndefinedBits = 0xFFFF'0000'0000'0000;
	static constexpr std::uint64_t NullBits = UndefinedBits + 1;
	static constexpr std::uint64_t FalseBits = UndefinedBits + 2;
	static constexpr std::uint64_t TrueBits = UndefinedBits + 3;
	static constexpr std::uint64_t FirstMagicBits = UndefinedBits + 4; ///< SpiderMonkey's own, such as an array's hole.

	explicit ScriptValue(std::uint64_t immediate) : bits(immediate) {}

	void Swap(ScriptValue& other) noexcept
	{
		std::swap(realm, other.realm);
		std::swap(bits, other.bits);
	}

	std::uint64_t CopyRoot() const;
	void Release();
	[[noreturn]] void RefuseAsNumber() const;

	/// Throws unless this is an object.
	Realm& RealmOfObject() const;

	Realm* realm = nullptr; ///< Null for a value that is not garbage-collected, such as a number.
	std::uint64_t bits = UndefinedBits; ///< The value itself if `realm` is null, and else an index into its roots.
};

} // namespace maniple
