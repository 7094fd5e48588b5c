#pragma once

#include "maths/Vector.h"
#include "serialization/Fields.h"

#include <cxxtest/TestSuite.h>

namespace maniple::test
{

template<class T>
struct Holder
{
	T field;
	Derived<float> cache;
	BOOST_DESCRIBE_CLASS(Holder, (), (field), (), ())
};

struct Forgetful
{
	std::int32_t listed;
	Vector2 forgotten;
};
MANIPLE_FIELDS(Forgetful, listed);

struct Everything
{
	bool flag = false;
	Int64 low = 0;
	UInt64 high = 0;
	std::string text;
	std::vector<Vector2> path;
	bool operator==(const Everything&) const = default;
};
MANIPLE_FIELDS(Everything, flag, low, high, text, path);

} // namespace maniple::test

class TestFieldLists : public CxxTest::TestSuite
{
public:
	void test_only_what_is_the_same_on_every_machine_can_be_listed()
	{
		using maniple::IsSavable;
		using maniple::test::Holder;
		TS_ASSERT(IsSavable<Holder<std::vector<maniple::Vector2>>>());
		TS_ASSERT(!IsSavable<Holder<float>>());
		TS_ASSERT(!IsSavable<Holder<std::vector<double>>>());
		TS_ASSERT(!IsSavable<Holder<std::size_t>>());
		TS_ASSERT(!IsSavable<Holder<int*>>());
		TS_ASSERT(!IsSavable<maniple::test::Forgetful>());
	}

	void test_listed_fields_survive_a_save()
	{
		const maniple::test::Everything original{
			true, INT64_MIN, UINT64_MAX, "caf\xC3\xA9", {{maniple::Fixed::Pi(), maniple::Fixed::Min()}}};
		maniple::StateWriter writer(maniple::StateWriter::Purpose::Save);
		writer.BeginType("Type", 0);
		writer.BeginComponent(2);
		WriteNative(writer, original);
		writer.EndType();
		const std::string bytes = writer.FinishSave();
		const maniple::StateGraph graph(bytes);
		const maniple::SavedValue saved(graph, graph.GetSections().at(0).components.at(0).value);
		TS_ASSERT(saved.As<maniple::test::Everything>() == original);
		TS_ASSERT_THROWS(saved["high"].As<std::int32_t>(), const maniple::Error&);
	}
};
