#pragma once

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
	ScriptValue();
	static ScriptValue Null();
	static ScriptValue Boolean(bool value);
	static ScriptValue Number(double value);

	ScriptValue(const ScriptValue& other);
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

	bool IsUndefined() const;
	bool IsNull() const;
	bool IsNumber() const;
	bool IsBoolean() const;
	bool IsString() const;
	bool IsObject() const;
	bool IsFunction() const;
	bool IsArray() const;

	/// Throws if the value is not a number.
	double AsNumber() const;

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

	void Swap(ScriptValue& other) noexcept
	{
		std::swap(realm, other.realm);
		std::swap(bits, other.bits);
	}

	void Release();

	/// Throws unless this is an object.
	Realm& RealmOfObject() const;

	Realm* realm = nullptr; ///< Null for a value that is not garbage-collected, such as a number.
	std::uint64_t bits; ///< The value's own bits if `realm` is null, and else an index into the realm's roots.
};

} // namespace maniple
