#include "script/state/SerializeCaller.h"

#include "script/ValueWriter.h"
#include "script/state/StateInternals.h"

#include <js/Object.h>

namespace maniple
{

Digest SerializeCaller::DigestOf(JS::HandleValue data) const
{
	StateWriter writer(StateWriter::Purpose::Hash);
	writer.BeginType("Data", 0);
	ValueWriter(scope.realm, writer, components, ObjectAccess::Direct).WriteValue(1, scope.Wrap(data));
	writer.EndType();
	return writer.FinishHash().hash;
}

std::string SerializeCaller::CallAndUndo(JS::HandleObject object, JS::MutableHandleValue data)
{
	Journal& journal = state->GetInternals().journal;
	const Journal::Mark mark = journal.Keep(scope, object);
	data.set(inspector.CallSerialize(object));
	if (!journal.HasChanged(scope, mark))
		return {};
	// A change is harmless if it only fills a cache. It is refused if another call gives other data, or if undoing it
	// alters the data.
	hasUndone = true;
	const Digest first = DigestOf(data);
	const Digest second = DigestOf(JS::RootedValue(scope.cx, inspector.CallSerialize(object)));
	const std::vector<Journal::Change> changes = journal.Undo(scope, mark);
	if (changes.empty() || (first == second && first == DigestOf(data)))
		return {};
	return fmt::format(
		"changes {}, so saving or hashing would change the match; let it work on a copy", changes.front().path);
}

bool SerializeCaller::IsLossy(JS::HandleObject object, JS::HandleValue data) const
{
	JSContext* cx = scope.cx;
	JS::RootedValue value(cx);
	if (data.isNullOrUndefined() || data == JS::ObjectValue(*object))
		return false;
	scope.Check(JS_GetProperty(cx, object, "Deserialize", &value));
	if (value.isObject())
		return false;
	if (!data.isObject())
		return true;
	const JS::RootedObject source(cx, &data.toObject());
	JS::RootedIdVector keys(cx);
	scope.Check(js::GetPropertyKeys(cx, source, JSITER_OWNONLY, &keys));
	JS::RootedValue field(cx);
	for (std::size_t i = 0; i < keys.length(); ++i)
	{
		scope.Check(JS_GetPropertyById(cx, source, keys[i], &value) && JS_GetPropertyById(cx, object, keys[i], &field));
		if (!AreSame(scope, value, field) &&
			!(value.isObject() && field.isObject() &&
				JS::GetClass(&value.toObject()) == JS::GetClass(&field.toObject())))
			return true;
	}
	return false;
}

std::string SerializeCaller::Call(JS::HandleObject object, JS::MutableHandleValue data)
{
	if (beforeFirst && inspector.FindSerialize(object).isObject())
		std::exchange(beforeFirst, {})();
	if (state && state->GetInternals().journal.IsOpen() && inspector.FindSerialize(object).isObject())
	{
		if (std::string refusal = CallAndUndo(object, data); !refusal.empty())
			return refusal;
	}
	else
		data.set(inspector.CallSerialize(object));
	if (state && isSave && IsLossy(object, data))
		scope.Check(lossy.append(JS::ObjectValue(*object)) && lossy.append(data));
	return {};
}

} // namespace maniple
