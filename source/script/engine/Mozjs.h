#pragma once

#include <js/ArrayBuffer.h>
#include <js/CharacterEncoding.h>
#include <js/Date.h>
#include <js/Modules.h>
#include <js/Object.h>
#include <js/Promise.h>
#include <js/SavedFrameAPI.h>
#include <js/WeakMap.h>
#include <js/shadow/Function.h>
#include <jsapi.h>
#include <jsfriendapi.h>
#include <memory>

/// All that differs in C++ between SpiderMonkey 102 and 128. js/BuiltIns.js hides the differences that scripts could
/// see.
namespace maniple::mozjs
{

using SharedMemory = std::shared_ptr<void>;

inline void ReleaseShare(void*, void* share)
{
	delete static_cast<SharedMemory*>(share);
}

/// Appends the elements of an array with no holes. It uses only the public API, so it works before any layout is
/// checked.
inline bool AppendArray(JSContext* cx, const JS::Value& array, JS::MutableHandleValueVector values)
{
	const JS::RootedObject object(cx, &array.toObject());
	JS::RootedValue each(cx);
	bool succeeded = JS_GetProperty(cx, object, "length", &each);
	for (std::int32_t i = 0, length = succeeded ? each.toInt32() : 0; succeeded && i < length; ++i)
		succeeded = JS_GetElement(cx, object, static_cast<std::uint32_t>(i), &each) && values.append(each);
	return succeeded;
}

#if MOZJS_MAJOR_VERSION == 102

/// The number of a line's first column, in syntax trees and to a debugger.
constexpr unsigned FirstColumn = 0;

/// The bits of a shape's flags that are all set in a dictionary's.
constexpr std::uint32_t DictionaryFlags = 0x10;

/// The bit of a shape's flags at which the count of slots begins.
constexpr unsigned SlotCountShift = 10;

/// How many 32-bit words before its dynamic slots a dictionary keeps its count of slots.
constexpr std::ptrdiff_t DictionarySlotCountOffset = 1;

/// Stops the clock at 0, and takes `Math.sin`, `cos` and `tan` from SpiderMonkey's own code, not the C library's.
inline void ConfigureProcess()
{
	JS::SetUseFdlibmForSinCosTan(true);
	JS::SetReduceMicrosecondTimePrecisionCallback([](double, JSContext*) { return 0.0; });
}

/// Makes a TypeError name the property, in versions where that is an option.
inline void ConfigureRealm(JS::RealmOptions& options)
{
	options.creationOptions().setPropertyErrorMessageFixEnabled(true);
}

using JobQueue = JS::JobQueue;

/// The buffer keeps the memory alive.
inline JSObject* NewExternalBuffer(JSContext* cx, SharedMemory memory, std::size_t bytes)
{
	auto share = std::make_unique<SharedMemory>(std::move(memory));
	JSObject* buffer = JS::NewExternalArrayBuffer(cx, bytes, share->get(), &ReleaseShare, share.get());
	if (buffer)
		std::ignore = share.release();
	return buffer;
}

using WeakKey = JS::RootedObject;

inline JSObject* ToWeakKey(const JS::Value& key)
{
	return &key.toObject();
}

/// A file's name in UTF-8, from the string in which a stack or a debugger gives it. In version 102 each character is a
/// byte.
inline JS::UniqueChars EncodeFileName(JSContext* cx, JS::HandleString name)
{
	return JS_EncodeStringToLatin1(cx, name);
}

inline const char* FileOf(const JSErrorReport& report)
{
	return report.filename;
}

/// Both overloads of `ColumnOf` count columns from 1.
inline std::uint32_t ColumnOf(const JSErrorReport& report)
{
	return report.column + 1;
}

inline std::uint32_t ColumnOf(JSContext* cx, JS::HandleObject frame)
{
	std::uint32_t column = 0;
	JS::GetSavedFrameColumn(cx, nullptr, frame, &column, JS::SavedFrameSelfHosted::Exclude);
	return column;
}

inline bool IsBound(JSObject* object)
{
	return JS_ObjectIsFunction(object) && JS_IsFunctionBound(JS_GetObjectFunction(object));
}

/// Appends a bound function's target, `this` and arguments.
inline bool ListBound(JSContext* cx, JSObject* function, JS::MutableHandleValueVector parts)
{
	// The bound values are variables of the function's scope. The arguments are an array, or null.
	const auto variable = [&](std::size_t slot) -> const JS::Value& {
		const JS::Value& scope = reinterpret_cast<const JS::shadow::Object*>(function)->slotRef(
			JS::shadow::Function::NativeFuncOrInterpretedEnvSlot);
		return reinterpret_cast<const JS::shadow::Object*>(&scope.toObject())->slotRef(slot);
	};
	return parts.append(variable(2)) && parts.append(variable(3)) &&
		(!variable(4).isObject() || AppendArray(cx, variable(4), parts));
}

inline bool LinkModule(JSContext* cx, JS::HandleObject module)
{
	return JS::ModuleInstantiate(cx, module);
}

/// Calls `visit(specifier, line, column)` for each file that a module asks for, in order. Columns count from 1.
template<class Visit>
bool ForEachImport(JSContext* cx, JS::HandleObject module, const Visit& visit)
{
	JS::RootedValueVector requests(cx);
	JSObject* array = JS::GetRequestedModules(cx, module);
	if (!array || !AppendArray(cx, JS::ObjectValue(*array), &requests))
		return false;
	for (std::size_t i = 0; i < requests.length(); ++i)
	{
		std::uint32_t line = 0;
		std::uint32_t column = 0;
		JS::GetRequestedModuleSourcePos(cx, requests[i], &line, &column);
		visit(JS::GetRequestedModuleSpecifier(cx, requests[i]), line, column + 1);
	}
	return true;
}

#elif MOZJS_MAJOR_VERSION == 128

constexpr unsigned FirstColumn = 1;
constexpr std::uint32_t DictionaryFlags = 0x30;
constexpr unsigned SlotCountShift = 11;
constexpr std::ptrdiff_t DictionarySlotCountOffset = 3;

inline void ConfigureProcess()
{
	JS::SetReduceMicrosecondTimePrecisionCallback([](double, JS::RTPCallerTypeToken, JSContext*) { return 0.0; });
}

inline void ConfigureRealm(JS::RealmOptions& options)
{
	options.creationOptions().setAlwaysUseFdlibm(true);
	options.behaviors().setReduceTimerPrecisionCallerType({0});
}

class JobQueue : public JS::JobQueue
{
public:
	bool isDrainingStopped() const override { return false; }
};

inline JSObject* NewExternalBuffer(JSContext* cx, SharedMemory memory, std::size_t bytes)
{
	// SpiderMonkey releases no null pointer, and refuses one.
	static char nothing = 0;
	void* start = memory ? memory.get() : &nothing;
	return JS::NewExternalArrayBuffer(
		cx, bytes, {start, JS::BufferContentsDeleter(&ReleaseShare, new SharedMemory(std::move(memory)))});
}

using WeakKey = JS::RootedValue;

inline JS::Value ToWeakKey(const JS::Value& key)
{
	return key;
}

inline JS::UniqueChars EncodeFileName(JSContext* cx, JS::HandleString name)
{
	return JS_EncodeStringToUTF8(cx, name);
}

inline const char* FileOf(const JSErrorReport& report)
{
	return report.filename.c_str();
}

inline std::uint32_t ColumnOf(const JSErrorReport& report)
{
	return report.column.oneOriginValue();
}

inline std::uint32_t ColumnOf(JSContext* cx, JS::HandleObject frame)
{
	JS::TaggedColumnNumberOneOrigin column;
	JS::GetSavedFrameColumn(cx, nullptr, frame, &column, JS::SavedFrameSelfHosted::Exclude);
	return column.oneOriginValue();
}

inline bool IsBound(JSObject* object)
{
	return JS_ObjectIsBoundFunction(object);
}

inline bool ListBound(JSContext* cx, JSObject* function, JS::MutableHandleValueVector parts)
{
	// Its slots are the target, flags, `this`, and up to three arguments or else an array of them.
	const auto slot = [&](std::size_t index) -> const JS::Value& { return JS::GetReservedSlot(function, index); };
	const auto count = static_cast<std::size_t>(slot(1).toInt32() >> 1);
	bool succeeded = parts.append(slot(0)) && parts.append(slot(2));
	if (count > 3)
		return succeeded && slot(3).isObject() && AppendArray(cx, slot(3), parts);
	for (std::size_t i = 0; i < count; ++i)
		succeeded = succeeded && parts.append(slot(3 + i));
	return succeeded;
}

inline bool LinkModule(JSContext* cx, JS::HandleObject module)
{
	return JS::ModuleLink(cx, module);
}

template<class Visit>
bool ForEachImport(JSContext* cx, JS::HandleObject module, const Visit& visit)
{
	for (std::uint32_t i = 0; i < JS::GetRequestedModulesCount(cx, module); ++i)
	{
		std::uint32_t line = 0;
		JS::ColumnNumberOneOrigin column;
		JS::GetRequestedModuleSourcePos(cx, module, i, &line, &column);
		JSString* specifier = JS::GetRequestedModuleSpecifier(cx, module, i);
		if (!specifier)
			return false;
		visit(specifier, line, column.oneOriginValue());
	}
	return true;
}

#else
#error "Maniple needs SpiderMonkey 102 or 128"
#endif

/// A function that has code of its own: it is no proxy, and `bind` has not made it.
inline bool IsPlainFunction(JSObject* object)
{
	return JS_ObjectIsFunction(object) && !IsBound(object);
}

} // namespace maniple::mozjs
