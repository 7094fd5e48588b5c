#pragma once

#include "maths/Shape.h"

#include <cmath>
#include <cxxtest/TestSuite.h>

class TestShapes : public CxxTest::TestSuite
{
	static maniple::Fixed Number(double value) { return maniple::Fixed::FromDouble(value).value(); }
	static maniple::Vector2 Point(double x, double y) { return {Number(x), Number(y)}; }
	static maniple::Shape Circle(double x, double y, double radius) { return {Point(x, y), {}, Number(radius)}; }

	/// A square with sides of 2.
	static maniple::Shape Square(double x, double y, double angle = 0)
	{
		return maniple::Shape::Box(Point(x, y), Point(1, 1), Number(angle));
	}

	static constexpr double EighthTurn = 0.785398;
	static constexpr double Tolerance = 0.001;

public:
	void test_a_quarter_turn_takes_y_to_x()
	{
		const maniple::Vector2 turned = Point(0, 2).Rotated(Number(2 * EighthTurn));
		TS_ASSERT_DELTA(turned.x.ToDouble(), 2.0, Tolerance);
		TS_ASSERT_DELTA(turned.y.ToDouble(), 0.0, Tolerance);
		TS_ASSERT(Point(0, 2).Right() == Point(2, 0));
		TS_ASSERT_DELTA(Point(2, 0).Angle().ToDouble(), 2 * EighthTurn, Tolerance);
	}

	void test_long_vectors_compare_without_saturating()
	{
		TS_ASSERT(Point(18000, 24000).IsWithin(Number(30000)));
		TS_ASSERT(!Point(18000, 24000).IsWithin(Number(29999.9999)));
		TS_ASSERT(!Point(0, 0).IsWithin(Number(-1)));
	}

	void test_distances_are_from_edge_to_edge()
	{
		TS_ASSERT_EQUALS(Square(0, 0).DistanceTo(Point(4, 5)).ToDouble(), 5.0);
		TS_ASSERT_EQUALS(Square(0, 0).DistanceTo(Point(0.5, -0.5)).ToDouble(), 0.0);
		TS_ASSERT_EQUALS(Circle(0, 0, 1).DistanceTo(Circle(3, 4, 2)).ToDouble(), 2.0);
		TS_ASSERT_EQUALS(Circle(4, 0, 1).DistanceTo(Square(0, 0)).ToDouble(), 2.0);
		TS_ASSERT_DELTA(Square(0, 0).DistanceTo(Square(5, 0, EighthTurn)).ToDouble(), 4 - std::sqrt(2.0), Tolerance);
	}

	void test_the_span_is_between_the_farthest_points()
	{
		TS_ASSERT_EQUALS(Square(0, 0).SpanTo(Circle(2, 3, 1)).ToDouble(), 6.0);
	}

	void test_shapes_that_only_touch_do_not_overlap()
	{
		TS_ASSERT(!Square(0, 0).Overlaps(Square(2, 0)));
		TS_ASSERT(Square(0, 0).Overlaps(Square(1.9, 0)));
		TS_ASSERT(Square(0, 0).Overlaps(Square(2.3, 0, EighthTurn)));
		TS_ASSERT(!Circle(0, 0, 1).Overlaps(Circle(2, 0, 1)));
		TS_ASSERT(!Square(0, 0).Overlaps(Circle(1.8, 1.8, 1)));
	}

	void test_the_bounds_of_a_rotated_square_reach_its_corners()
	{
		TS_ASSERT_DELTA(Square(7, 7, EighthTurn).Extent().x.ToDouble(), std::sqrt(2.0), Tolerance);
		TS_ASSERT_DELTA(Square(7, 7).Reach().ToDouble(), std::sqrt(2.0), Tolerance);
	}
};
